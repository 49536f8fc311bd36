import { recoveryRoutes, type User } from '@holdfast/contracts';
import { sentenceFor, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Page, Panel } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { Link, useNavigate } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { accountKeys, refreshAccount } from '../session/user.ts';
import { useAction } from '../use-action.ts';
import { DialogButton } from './dialog-button.tsx';
import { KitSheet } from './kit-sheet.tsx';
import { ProofDialog } from './proof.tsx';

/** A key, and the state of the kit that it belongs to. */
interface Shown {
  key: string;
  state: User['recoveryKit'];
}

function ShownKit({ recoveryKey }: { recoveryKey: string }) {
  const { user, toast } = usePlatform();
  const navigate = useNavigate();
  const [isPutAway, setPutAway] = useState(false);
  const { run, isBusy, failure } = useAction('That could not be recorded. Please try again.');
  const isNew = user.recoveryKit === 'replacing';

  async function confirm() {
    await accountKeys().kit.confirmSaved(recoveryKey);
    toast({ title: 'Recovery kit saved', description: isNew ? 'Your old kit no longer works.' : undefined });
    await Promise.all([navigate('/'), refreshAccount()]);
  }

  return (
    <>
      {isNew && (
        <Notice title="This is your new key">Your old one works too, until you confirm that this one is saved.</Notice>
      )}
      <KitSheet username={user.username} recoveryKey={recoveryKey} />
      {user.recoveryKit !== 'saved' && (
        <div className="hf-panel hf-padded hf-stack">
          <Checkbox
            checked={isPutAway}
            onChange={({ target }) => {
              setPutAway(target.checked);
            }}
          >
            I have put this kit somewhere safe, outside Holdfast
          </Checkbox>
          {failure && <Notice tone="danger">{failure}</Notice>}
          <div>
            <Button type="primary" disabled={!isPutAway || isBusy} onClick={() => void run(confirm)}>
              Confirm it is saved
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

/** A kit that was never saved shows at once: nothing should stand between a new user and saving it. */
function FirstKit() {
  const { data, error, refetch } = useQuery({
    queryKey: ['recovery-key'],
    queryFn: () => accountKeys().kit.show(),
    gcTime: 0,
  });
  if (data) return <ShownKit recoveryKey={data} />;
  if (!error) return <Loading label="Opening your kit…" />;
  return (
    <Notice tone="danger" action={<Button onClick={() => void refetch()}>Retry</Button>}>
      {sentenceFor(error, 'Your kit could not be opened.')}
    </Notice>
  );
}

function KitChoices({ onShow }: { onShow: (shown: Shown) => void }) {
  const { user, api, toast } = usePlatform();
  const isWaiting = user.recoveryKit === 'replacing';

  async function show(reading: Promise<string>, state = user.recoveryKit) {
    const key = await reading;
    await refreshAccount();
    onShow({ key, state });
  }

  async function discard() {
    await api(recoveryRoutes.discardRecoveryKey, {});
    await refreshAccount();
    toast({ title: 'New key discarded', description: 'Only your old kit works.' });
  }

  return (
    <Panel title={isWaiting ? 'A new key is waiting to be saved' : 'Your kit is saved'}>
      <div className="hf-panel-body">
        <p>
          {isWaiting
            ? 'Both keys work for now. Save the new one to retire the old. If you did not make it, discard it and change your master password.'
            : 'Show it to make another copy. Replace the key if someone else may have seen it, or has known your master password.'}
        </p>
        <div className="hf-row">
          <DialogButton
            type="primary"
            dialog={(close) => (
              <ProofDialog
                title="Show your recovery kit"
                confirmLabel="Show"
                onProved={() => show(accountKeys().kit.show())}
                onClose={close}
              >
                <p>Check that nobody can see your screen.</p>
              </ProofDialog>
            )}
          >
            Show kit
          </DialogButton>
          <DialogButton
            key={user.recoveryKit}
            dialog={(close) =>
              isWaiting ? (
                <ProofDialog
                  title="Discard the new key?"
                  confirmLabel="Discard"
                  danger
                  onProved={discard}
                  onClose={close}
                >
                  <p>Any copy of the new kit stops working. Make sure that you still have the old one.</p>
                </ProofDialog>
              ) : (
                <ProofDialog
                  title="Replace your recovery key?"
                  confirmLabel="Make a new key"
                  onProved={() => show(accountKeys().kit.replace(), 'replacing')}
                  onClose={close}
                >
                  <p>Your old kit keeps working until you confirm that the new one is saved.</p>
                </ProofDialog>
              )
            }
          >
            {isWaiting ? 'Discard new key' : 'Replace key'}
          </DialogButton>
        </div>
      </div>
    </Panel>
  );
}

export default function RecoveryKitPage() {
  const { user } = usePlatform();
  const [shown, setShown] = useState<Shown>();
  // Another tab or device has confirmed, replaced or discarded a key, so this one may no longer work.
  if (shown && shown.state !== user.recoveryKit) setShown(undefined);
  return (
    <div className="hf-stack kit-page">
      <Link to="/settings/security">
        <ArrowLeft size={16} /> Back to Settings
      </Link>
      <Page title="Recovery Kit" description="The only way back into your vault if you forget your master password.">
        {shown ? (
          <ShownKit recoveryKey={shown.key} />
        ) : user.recoveryKit === 'unsaved' ? (
          <FirstKit />
        ) : (
          <KitChoices onShow={setShown} />
        )}
      </Page>
    </div>
  );
}
