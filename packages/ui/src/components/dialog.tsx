import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  /** For forms: a stray click outside must not throw away what was typed. */
  holdsInput?: boolean;
  children: ReactNode;
}

/** Open while it is rendered, so that nothing of its contents stays in the page afterwards. */
export function Dialog({ title, onClose, holdsInput = false, children }: DialogProps) {
  return (
    <Modal
      open
      title={title}
      onCancel={onClose}
      footer={null}
      mask={{ closable: !holdsInput }}
      rootClassName="hf-dialog"
    >
      <div className="hf-stack">{children}</div>
    </Modal>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="hf-row hf-dialog-actions">{children}</div>;
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  confirmLabel: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
}

export function ConfirmDialog({ confirmLabel, danger, busy, onConfirm, children, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      {children}
      <DialogActions>
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button type="primary" danger={danger} disabled={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
