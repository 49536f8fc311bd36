import { Button, Modal } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';

interface DialogProps {
  title: ReactNode;
  /** Without it, only the dialog's own buttons close it. For what is shown only once. */
  onClose?: () => void;
  /** For forms: a stray click outside must not throw away what was typed. */
  holdsInput?: boolean;
  children: ReactNode;
}

/** antd gives the focus back only after a closing animation, which a dialog that is simply removed never has. */
function useReturnOfFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      const isFocusLost = document.activeElement === document.body;
      if (isFocusLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

/** Open while it is rendered, so that nothing of its contents stays in the page afterwards. */
export function Dialog({ title, onClose, holdsInput = false, children }: DialogProps) {
  useReturnOfFocus();
  return (
    <Modal
      open
      title={title}
      onCancel={onClose}
      closable={onClose !== undefined}
      // antd's zoom moves the buttons from under a quick click.
      transitionName="ant-fade"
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

interface ConfirmProps extends Required<Pick<DialogProps, 'title' | 'onClose' | 'children'>> {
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
