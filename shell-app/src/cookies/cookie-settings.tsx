import { atom, getDefaultStore, useAtom } from 'jotai';
import type { ComponentType } from 'react';
import { toast } from '../toasts/toast.ts';

const openDialogAtom = atom<{ View: ComponentType<{ onClose: () => void }> } | null>(null);

/** The dialog's code is fetched only now, since most visits never open it. */
export function openCookieSettings(): void {
  import('./cookie-dialog.tsx').then(
    ({ CookieDialog }) => {
      getDefaultStore().set(openDialogAtom, { View: CookieDialog });
    },
    () => {
      // The module runtime remembers that a shared module failed, so a second click would fail too.
      const description = 'Check your connection, then reload the page.';
      toast({ title: 'Cookie Settings could not be opened', description, destructive: true });
    },
  );
}

/** Where the dialog shows while it is open. */
export function CookieSettings() {
  const [dialog, setDialog] = useAtom(openDialogAtom);
  const close = () => {
    setDialog(null);
  };
  return dialog && <dialog.View onClose={close} />;
}
