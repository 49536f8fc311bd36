import { usePlatform } from '@holdfast/platform';
import { refreshAccount } from '../session/user.ts';
import { DialogButton } from './dialog-button.tsx';
import { replaceBackupCodes } from './factor-changes.ts';
import { ProofDialog } from './proof.tsx';

export function NewCodesButton({ children }: { children: string }) {
  const platform = usePlatform();

  async function replace(close: () => void) {
    await replaceBackupCodes(platform);
    close();
    platform.toast({ title: 'Backup codes replaced' });
    void refreshAccount();
  }

  return (
    <DialogButton
      dialog={(close) => (
        <ProofDialog
          title="Make new backup codes?"
          confirmLabel="Make new codes"
          onClose={close}
          onProved={() => replace(close)}
        >
          <p>Any codes that you have now stop working.</p>
        </ProofDialog>
      )}
    >
      {children}
    </DialogButton>
  );
}
