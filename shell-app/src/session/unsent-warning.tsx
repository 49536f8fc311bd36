import { plural } from '@holdfast/humanize';
import { ConfirmDialog } from '@holdfast/ui/overlays';

interface Props {
  count: number;
  onConfirm: () => void;
  onClose: () => void;
}

export default function UnsentWarning({ count, ...handlers }: Props) {
  return (
    <ConfirmDialog title="Sign out with unsent changes?" confirmLabel="Sign out anyway" danger {...handlers}>
      <p>
        {plural(count, 'change has', 'changes have')} not reached the server. Unsent changes stay encrypted in this
        browser, and are sent when you next sign in here. Until then your other devices will not have them, and clearing
        this browser’s data would lose them.
      </p>
    </ConfirmDialog>
  );
}
