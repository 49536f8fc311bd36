/** The server gives out backup codes once. Until the user has put them away, this browser remembers that they are owed. */
import { hasCode } from '@holdfast/contracts';
import { atom } from 'jotai';
import { refetch } from '../query-client.ts';
import { store, unlockedSession } from '../session/state.ts';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';

const OWED = 'holdfast.codes-owed';

export const OWED_CODES_QUERY_KEY = [ACCOUNT_QUERY_KEY, 'owed-codes'];
export const shownCodesAtom = atom<string[] | null>(null);

export const areCodesOwed = (userId: string): boolean => localStorage.getItem(OWED) === userId;

export function settleOwedCodes(): void {
  localStorage.removeItem(OWED);
  void refetch(OWED_CODES_QUERY_KEY);
}

/** Shows the codes that `change` brings. If they may exist and never arrive, or a lock hides them, they stay owed. */
export async function showingCodes(userId: string, change: () => Promise<{ backupCodes: string[] | null }>) {
  const [wasOwed, worker] = [areCodesOwed(userId), unlockedSession()?.worker];
  localStorage.setItem(OWED, userId);
  try {
    const { backupCodes } = await change();
    if (backupCodes && unlockedSession()?.worker === worker) store.set(shownCodesAtom, backupCodes);
    if (!backupCodes && !wasOwed) settleOwedCodes();
  } catch (error) {
    // Only the server's own refusal is final: a request that seemed lost may yet arrive.
    if (!wasOwed && !hasCode(error, 'outcome-unknown', 'not-made', 'locked')) settleOwedCodes();
    throw error;
  } finally {
    void refetch(OWED_CODES_QUERY_KEY);
  }
}
