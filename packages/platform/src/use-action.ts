import { createContext, use, useEffect, useRef, useState } from 'react';
import { type ActionCallbacks, type ActionOptions, type ActionState, createActionRunner } from './action.ts';
import type { Toast } from './platform.ts';

/** Apart from `PlatformContext`, because the pages before sign-in have toasts but no platform. */
export const ToastContext = createContext<((toast: Toast) => void) | null>(null);

export interface Action extends ActionState {
  /** Ignored while an earlier call is running. A failure of `work` is reported, and never rejects. */
  run: (work: () => Promise<unknown>, callbacks?: ActionCallbacks) => Promise<void>;
}

/** Runs what a button or a form does. It is not a TanStack mutation, whose cache would keep passwords. */
export function useAction(options: ActionOptions = {}): Action {
  const toast = use(ToastContext);
  if (!toast) throw new Error('Actions run only inside the shell.');

  const isMounted = useRef(true);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);

  const [state, setState] = useState<ActionState>({ isBusy: false });
  const [run] = useState(() => createActionRunner({ setState, toast, isMounted: () => isMounted.current }));
  return { ...state, run: (work, callbacks) => run(work, options, callbacks) };
}
