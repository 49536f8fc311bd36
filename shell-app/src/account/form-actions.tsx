import { Button } from '@holdfast/ui';
import { DialogActions } from '@holdfast/ui/overlays';

interface Props {
  label: string;
  danger?: boolean;
  isBusy: boolean;
  onClose: () => void;
}

export function FormActions({ label, danger, isBusy, onClose }: Props) {
  return (
    <DialogActions>
      <Button disabled={isBusy} onClick={onClose}>
        Cancel
      </Button>
      <Button type="primary" htmlType="submit" danger={danger} disabled={isBusy}>
        {isBusy ? 'Processing...' : label}
      </Button>
    </DialogActions>
  );
}
