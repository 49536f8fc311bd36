import { download, usePlatform } from '@holdfast/platform';
import { Button, SecretText } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import './account.css';

export function BackupCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const { user } = usePlatform();
  const text = `Holdfast backup codes for ${user.username} at ${location.origin}\nEach works once.\n\n${codes.join('\n')}\n`;
  return (
    <Dialog title="Your backup codes">
      <p>Each stands in for your second factor once. Keep them outside Holdfast: they are not shown again.</p>
      <ul className="account-codes" aria-label="Backup codes">
        {codes.map((code) => (
          <li key={code}>
            <SecretText>{code}</SecretText>
          </li>
        ))}
      </ul>
      <DialogActions>
        <Button
          onClick={() => {
            download('holdfast-backup-codes.txt', text);
          }}
        >
          Download
        </Button>
        <Button type="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
