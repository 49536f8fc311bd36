/** The server sends backup codes only once. This browser keeps a flag until the user confirms having saved them. */
import { hasCode } from '@holdfast/contracts';
import { atom } from 'jotai';
import { refetch } from '../query-client.ts';
import { store, unlockedSession } from '../session/state.ts';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';

const STORAGE_KEY = 'holdfast.codes-owed';

export const UNSAVED_CODES_QUERY_KEY = [ACCOUNT_QUERY_KEY, 'unsaved-codes'];
export const shownCodesAtom = atom<string[] | null>(null);

export const hasUnsavedCodes = (userId: string): boolean => localStorage.getItem(STORAGE_KEY) === userId;

export function clearUnsavedCodes(): void {
  localStorage.removeItem(STORAGE_KEY);
  void refetch(UNSAVED_CODES_QUERY_KEY);
}

/**
 * Shows the codes that `change` returns. The flag stays if they may exist but never arrive, or if a lock hides them.
 */
export async function withBackupCodes(userId: string, change: () => Promise<{ backupCodes: string[] | null }>) {
  const [hadUnsaved, worker] = [hasUnsavedCodes(userId), unlockedSession()?.worker];
  localStorage.setItem(STORAGE_KEY, userId);
  try {
    const { backupCodes } = await change();
    if (backupCodes && unlockedSession()?.worker === worker) store.set(shownCodesAtom, backupCodes);
    if (!backupCodes && !hadUnsaved) clearUnsavedCodes();
  } catch (error) {
    // Only the server's own refusal is final: a request that seemed lost may yet arrive.
    if (!hadUnsaved && !hasCode(error, 'outcome-unknown', 'not-made', 'locked')) clearUnsavedCodes();
    throw error;
  } finally {
    void refetch(UNSAVED_CODES_QUERY_KEY);
  }
}
