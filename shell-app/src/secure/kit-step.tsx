import { keyRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Notice, Panel } from '@holdfast/ui';
import { DialogButton } from '../account/dialog-button.tsx';
import { KitConfirmation } from '../account/kit-confirmation.tsx';
import { KitSheet } from '../account/kit-sheet.tsx';
import { ProofDialog } from '../account/proof.tsx';
import { formatTime } from '../dates.ts';
import { accountKeys, refreshAccount } from '../session/user.ts';
import { VaultReport } from '../sync/vault-report.tsx';
import { PasswordForm } from './password-form.tsx';
import { finishSecuring } from './steps.ts';

export interface Draft {
  password: string;
  recoveryKey: string;
}

function GiveUpButton() {
  const { api, toast } = usePlatform();

  async function giveUp() {
    await api(keyRoutes.giveUpSecuring, {});
    await refreshAccount();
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
  until: string;
  draft: Draft | undefined;
  onDraft: (draft: Draft) => void;
}

export function KitStep({ until, draft, onDraft }: Props) {
  const { user } = usePlatform();

  async function resume(password: string) {
    onDraft({ password, recoveryKey: await accountKeys().securing.resume(password) });
  }

  return (
    <>
      <Notice tone="warning" title="Step 2 of 3: Save your new recovery kit">
        Everyone else is signed out. No kit works until you finish. If you have not by {formatTime(until)}, the old one
        works again.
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
        <Panel title="Go on where you left off">
          <div className="hf-panel-body">
            <PasswordForm label="Show my new kit" onSubmit={resume} />
          </div>
        </Panel>
      )}
      <div>
        <GiveUpButton />
      </div>
    </>
  );
}
