import type { Toast } from '@holdfast/platform';
import { atom, getDefaultStore } from 'jotai';

export interface ShownToast extends Toast {
  id: number;
  open: boolean;
  undo?: () => void;
}

/** At most one shows, and a new one takes its place. */
export const toastAtom = atom<ShownToast | null>(null);
/** Kept apart from other toasts, so that none of those replaces an Undo early. */
export const undoToastsAtom = atom<ShownToast[]>([]);

const store = getDefaultStore();
let lastId = 0;

export function toast(next: Toast): void {
  store.set(toastAtom, { ...next, id: ++lastId, open: true });
}

export function offerUndo(next: Toast, undo: () => void): void {
  store.set(toastAtom, null);
  store.set(undoToastsAtom, (shown) => [...shown, { ...next, id: ++lastId, open: true, undo }]);
}

export function closeToast(id: number): void {
  store.set(toastAtom, (shown) => (shown?.id === id ? { ...shown, open: false } : shown));
  store.set(undoToastsAtom, (shown) => shown.filter((each) => each.id !== id));
}

export function clearToasts(): void {
  store.set(toastAtom, null);
  store.set(undoToastsAtom, []);
}
