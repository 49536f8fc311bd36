import { usePlatform } from '@holdfast/platform';
import { Button, Notice, Panel } from '@holdfast/ui';
import { useState } from 'react';
import { DialogButton } from '../account/dialog-button.tsx';
import { KitConfirmation } from '../account/kit-confirmation.tsx';
import { KitSheet } from '../account/kit-sheet.tsx';
import { ProofDialog } from '../account/proof.tsx';
import { formatTime } from '../dates.ts';
import { accountKeys } from '../session/user.ts';
import { VaultReport } from '../sync/vault-report.tsx';
import { PasswordForm } from './password-form.tsx';
import { cancelSecuring, finishSecuring } from './steps.ts';

export interface Draft {
  password: string;
  recoveryKey: string;
}

function CancelSecuringButton() {
  const { toast } = usePlatform();

  async function giveUp(password: string) {
    await cancelSecuring(password);
    toast({ title: 'Your keys were not replaced', description: 'Your new password and your old kit work.' });
  }

  return (
    <DialogButton
      dialog={(close) => (
        <ProofDialog title="Keep your old keys?" confirmLabel="Give up" danger onProved={giveUp} onClose={close}>
          <p>
            Your new master password stays. Your old kit works again, for anyone who has it, and the new one never will.
          </p>
        </ProofDialog>
      )}
    >
      Give up
    </DialogButton>
  );
}

interface Props {
  until: string | null;
  draft: Draft | undefined;
  onDraft: (draft: Draft) => void;
  onRestart: () => void;
}

/** An intruder can start securing too, and keep the kit. Only the user knows who chose the password. */
function Resume({ onDraft, onRestart }: Pick<Props, 'onDraft' | 'onRestart'>) {
  const [isOwn, setOwn] = useState(false);

  async function resume(password: string) {
    onDraft({ password, recoveryKey: await accountKeys().securing.resume(password) });
  }

  return (
    <Panel title="Securing was started, and not finished">
      <div className="hf-panel-body">
        {isOwn ? (
          <PasswordForm label="Show my new kit" onSubmit={resume} />
        ) : (
          <p>Did you start it yourself, by choosing a new master password that nobody else has had?</p>
        )}
        <div className="hf-row">
          {!isOwn && (
            <Button
              onClick={() => {
                setOwn(true);
              }}
            >
              Yes, go on
            </Button>
          )}
          <Button onClick={onRestart}>{isOwn ? 'Start again' : 'No, or I am not sure'}</Button>
        </div>
      </div>
    </Panel>
  );
}

export function KitStep({ until, draft, onDraft, onRestart }: Props) {
  const { user } = usePlatform();
  return (
    <>
      <Notice tone="warning" title="Step 2 of 3: Save your new recovery kit">
        Your changes wait on this device until you finish.{' '}
        {until
          ? `No kit works meanwhile. If you have not finished by ${formatTime(until)}, the old one works again.`
          : 'Your old kit works again, for anyone who has it.'}
      </Notice>
      {draft ? (
        <>
          <KitSheet username={user.username} recoveryKey={draft.recoveryKey} />
          <VaultReport />
          <KitConfirmation
            label="Replace my keys"
            busyLabel="Checking your vault and replacing its keys..."
            onConfirm={() => finishSecuring(draft.password, draft.recoveryKey)}
          />
        </>
      ) : (
        <Resume onDraft={onDraft} onRestart={onRestart} />
      )}
      <div>
        <CancelSecuringButton />
      </div>
    </>
  );
}
