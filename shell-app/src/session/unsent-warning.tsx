import { plural } from '@holdfast/humanize';
import { ConfirmDialog } from '@holdfast/ui/overlays';

interface Props {
  unsent: number;
  drafts: number;
  onConfirm: () => void;
  onClose: () => void;
}

export default function UnsentWarning({ unsent, drafts, ...handlers }: Props) {
  const title = `Sign out with ${unsent > 0 ? 'unsent' : 'unsaved'} changes?`;
  return (
    <ConfirmDialog title={title} confirmLabel="Sign out anyway" danger {...handlers}>
      {unsent > 0 && (
        <p>
          {plural(unsent, 'change has', 'changes have')} not reached the server. Unsent changes stay encrypted in this
          browser, and are sent when you next sign in here. Until then your other devices will not have them, and
          clearing this browser’s data would lose them.
        </p>
      )}
      {drafts > 0 && (
        <p>
          You did not finish editing {plural(drafts, 'item')}. Signing out deletes what you typed, and any password that
          you generated.
        </p>
      )}
    </ConfirmDialog>
  );
}
