import { Check, TriangleAlert } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from 'react';

interface Toasts {
  confirm: (text: string) => void;
  fail: (error: unknown) => void;
}

const SHOWN_MS = { confirmation: 3000, failure: 8000 };

const ToastContext = createContext<Toasts>({ confirm: () => undefined, fail: () => undefined });

export const useToasts = () => use(ToastContext);

/** One message at a time, over the screen so that nothing moves. */
export function ToastProvider({ children }: { children: ReactNode }) {
  const [toast, setToast] = useState<{ text: string; kind: keyof typeof SHOWN_MS; at: number }>();
  const toasts = useMemo<Toasts>(
    () => ({
      confirm(text) {
        setToast({ text, kind: 'confirmation', at: Date.now() });
      },
      fail(error) {
        setToast({ text: (error as Error).message, kind: 'failure', at: Date.now() });
      },
    }),
    [],
  );

  useEffect(() => {
    const timer = toast && setTimeout(setToast, SHOWN_MS[toast.kind], undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [toast]);

  return (
    <ToastContext value={toasts}>
      {children}
      <div className="toasts" role="status" aria-label="Messages">
        {toast && (
          <p key={toast.at} data-kind={toast.kind}>
            {toast.kind === 'failure' ? <TriangleAlert size={16} /> : <Check size={16} />}
            {toast.text}
          </p>
        )}
      </div>
    </ToastContext>
  );
}
