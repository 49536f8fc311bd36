import { recoveryRoutes, type User } from '@holdfast/contracts';
import { errorMessage, hasCode, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Page, Panel } from '@holdfast/ui';
import { Link, Navigate, useNavigate } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { IntruderQuestion } from '../secure/intruder-question.tsx';
import { accountKeys, refreshAccount } from '../session/user.ts';
import { DialogButton } from './dialog-button.tsx';
import { KitConfirmation } from './kit-confirmation.tsx';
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
      <KitConfirmation label="Confirm it is saved" onConfirm={confirm} />
    </>
  );
}

/** A kit that was never saved shows at once: nothing should stand between a new user and saving it. */
function FirstKit({ onShow }: { onShow: (shown: Shown) => void }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['recovery-key'],
    queryFn: () => accountKeys().kit.show(),
    gcTime: 0,
  });
  if (data) return <ShownKit recoveryKey={data} />;
  if (hasCode(error, 'kit-not-kept')) return <KitChoices onShow={onShow} />;
  if (!error) return <Loading label="Opening your kit…" />;
  return (
    <Notice tone="danger" action={<Button onClick={() => void refetch()}>Retry</Button>}>
      {errorMessage(error, 'Your kit could not be opened.')}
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
            ? 'Both keys work for now. Save the new one to retire the old. If you did not make it, discard it and secure your account.'
            : 'Holdfast keeps no copy of the key, so nobody who gets into your account can read it. If you have lost the kit, replace the key.'}
        </p>
        <div className="hf-row">
          {isWaiting && (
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
          )}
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
                <IntruderQuestion
                  title="Replace your recovery key?"
                  secret="recovery kit or master password"
                  onClose={close}
                >
                  <ProofDialog
                    title="Replace your recovery key?"
                    confirmLabel="Make a new key"
                    onProved={() => show(accountKeys().kit.replace(), 'replacing')}
                    onClose={close}
                  >
                    <p>Your old kit keeps working until you confirm that the new one is saved.</p>
                  </ProofDialog>
                </IntruderQuestion>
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
  if (user.securing) return <Navigate to="/secure-account" replace />;
  return (
    <div className="hf-stack kit-page">
      <Link to="/settings/security">
        <ArrowLeft size={16} /> Back to Settings
      </Link>
      <Page title="Recovery Kit" description="The only way back into your vault if you forget your master password.">
        {shown ? (
          <ShownKit recoveryKey={shown.key} />
        ) : user.recoveryKit === 'unsaved' ? (
          <FirstKit onShow={setShown} />
        ) : (
          <KitChoices onShow={setShown} />
        )}
      </Page>
    </div>
  );
}
