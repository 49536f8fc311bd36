import type { Toast } from '@holdfast/platform';
import { atom, getDefaultStore } from 'jotai';

/** At most one shows, and a new one takes its place. */
export const toastAtom = atom<(Toast & { id: number; open: boolean }) | null>(null);

let lastId = 0;

export function toast(next: Toast): void {
  getDefaultStore().set(toastAtom, { ...next, id: ++lastId, open: true });
}

export function clearToasts(): void {
  getDefaultStore().set(toastAtom, null);
}
