import { Button, Modal } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import './dialog.css';
import { useTypedText } from './typed-text.ts';

interface DialogProps {
  title: ReactNode;
  /** Without it, only the dialog's own buttons close it. For what is shown only once. */
  onClose?: () => void;
  /** For forms. A click outside does nothing, and Escape or the close button asks first if something was typed. */
  holdsInput?: boolean;
  /** What closing would lose other than typing, such as a key that is shown once. With it, Escape always asks. */
  closeWarning?: string;
  /** For a long form. It stays in view while the rest scrolls, and the dialog fills a phone's screen. */
  footer?: ReactNode;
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
export function Dialog({ title, onClose, holdsInput = false, closeWarning, footer = null, children }: DialogProps) {
  useReturnOfFocus();
  const { watch, hasTypedText } = useTypedText();
  const [isAsking, setAsking] = useState(false);

  function onCancel() {
    if (closeWarning || (holdsInput && hasTypedText())) setAsking(true);
    else onClose?.();
  }

  return (
    <Modal
      open
      title={title}
      onCancel={onClose && onCancel}
      closable={onClose !== undefined}
      // antd's zoom moves the buttons from under a quick click.
      transitionName="ant-fade"
      footer={footer}
      mask={{ closable: !holdsInput && !footer }}
      rootClassName={footer ? 'hf-dialog hf-dialog-tall' : 'hf-dialog'}
    >
      <div className="hf-stack" {...watch}>
        {children}
      </div>
      {isAsking && (
        <DiscardDialog
          warning={closeWarning}
          onKeep={() => {
            setAsking(false);
          }}
          onDiscard={() => {
            setAsking(false);
            onClose?.();
          }}
        />
      )}
    </Modal>
  );
}

interface DiscardProps {
  /** What would be lost, if it is not something that the user typed. */
  warning?: string;
  onKeep: () => void;
  onDiscard: () => void;
}

/** Enter and Escape both keep. That button comes first, which is where antd puts a focus that has strayed. */
export function DiscardDialog({ warning, onKeep, onDiscard }: DiscardProps) {
  return (
    <Dialog title={warning ? 'Close this?' : 'Discard changes?'} onClose={onKeep}>
      <p className="hf-discard">{warning ?? 'What you entered has not been saved.'}</p>
      <DialogActions>
        <Button type="primary" autoFocus onClick={onKeep}>
          {warning ? 'Keep open' : 'Keep editing'}
        </Button>
        <Button danger onClick={onDiscard}>
          {warning ? 'Close anyway' : 'Discard'}
        </Button>
      </DialogActions>
    </Dialog>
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
