import { Button } from '@holdfast/ui';
import { Action, Close, Description, Provider, Root, Title, Viewport } from '@radix-ui/react-toast';
import { useAtom, useAtomValue } from 'jotai';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { ClearingOffer } from '../clipboard/clearing-offer.tsx';
import { UpgradeButton } from '../plans/upgrade-button.tsx';
import { closeToast, type ShownToast, toastAtom, undoToastsAtom } from './toast.ts';
import './toasts.css';

const SHOWN_MS = 5000;
const WITH_BUTTON_SHOWN_MS = 10_000;
const REMOVED_AFTER_MS = 1_000_000;
const SWIPE_PX = 50;

function ToastCard({ id, title, subject, description, destructive, upgradeTo, open, undo }: ShownToast) {
  return (
    <Root
      className="toast"
      data-destructive={destructive}
      duration={undo || upgradeTo ? WITH_BUTTON_SHOWN_MS : SHOWN_MS}
      open={open}
      onOpenChange={() => {
        closeToast(id);
      }}
      // An Escape that closes a dialog must not take the Undo with it.
      onEscapeKeyDown={(event) => {
        if (undo) event.preventDefault();
      }}
    >
      {destructive ? <CircleAlert size={18} /> : <CircleCheck size={18} />}
      <div>
        <Title className="toast-title">{title}</Title>
        {subject && <div>{subject}</div>}
        {description && <Description className="hf-muted">{description}</Description>}
        {upgradeTo && (
          <div className="toast-upgrade">
            <UpgradeButton plan={upgradeTo} />
          </div>
        )}
      </div>
      <div className="hf-row">
        {undo && (
          <Action asChild altText="You can also undo this from the trash or the item’s History" onClick={undo}>
            <Button>Undo</Button>
          </Action>
        )}
        <Close className="toast-close" aria-label="Dismiss notification">
          <X size={16} />
        </Close>
      </div>
    </Root>
  );
}

export function Toaster() {
  const [toast, setToast] = useAtom(toastAtom);
  const undoToasts = useAtomValue(undoToastsAtom);

  useEffect(() => {
    if (!toast || toast.open) return undefined;
    const timer = setTimeout(setToast, REMOVED_AFTER_MS, null);
    return () => {
      clearTimeout(timer);
    };
  }, [toast, setToast]);

  return (
    <Provider swipeDirection="right" swipeThreshold={SWIPE_PX}>
      <ClearingOffer />
      {[...undoToasts, ...(toast ? [toast] : [])].map((each) => (
        <ToastCard key={each.id} {...each} />
      ))}
      <Viewport className="toasts" hotkey={['F8']} />
    </Provider>
  );
}
