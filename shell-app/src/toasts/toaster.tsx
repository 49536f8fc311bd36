import { Close, Description, Provider, Root, Title, Viewport } from '@radix-ui/react-toast';
import { useAtom } from 'jotai';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { clearToasts, toastAtom } from './toast.ts';
import './toasts.css';

const SHOWN_MS = 5000;
const REMOVED_AFTER_MS = 1_000_000;
const SWIPE_PX = 50;

export function Toaster() {
  const [toast, setToast] = useAtom(toastAtom);

  useEffect(() => {
    if (!toast || toast.open) return undefined;
    const timer = setTimeout(clearToasts, REMOVED_AFTER_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [toast]);

  return (
    <Provider duration={SHOWN_MS} swipeDirection="right" swipeThreshold={SWIPE_PX}>
      {toast && (
        <Root
          key={toast.id}
          className="toast"
          data-destructive={toast.destructive}
          open={toast.open}
          onOpenChange={(open) => {
            setToast((current) => (current?.id === toast.id ? { ...current, open } : current));
          }}
        >
          {toast.destructive ? <CircleAlert size={18} /> : <CircleCheck size={18} />}
          <div>
            <Title className="toast-title">{toast.title}</Title>
            {toast.description && <Description className="hf-muted">{toast.description}</Description>}
          </div>
          <Close className="toast-close" aria-label="Dismiss notification">
            <X size={16} />
          </Close>
        </Root>
      )}
      <Viewport className="toasts" hotkey={['F8']} />
    </Provider>
  );
}
