import { openOfflineKey } from '@holdfast/client';
import { ApiError, hasCode } from '@holdfast/contracts';
import { storedByKey } from '../stored.ts';
import { currentAccount } from './known-accounts.ts';
import { isLive, lock, openSession } from './open-session.ts';

const MAX_GUESSES = 5;

const guesses = storedByKey<number, 'guesses'>('session');

/** Rejects unless this is the master password. It needs no server. The fifth wrong one in a row locks. */
export async function verifyPassword(password: string): Promise<void> {
  await navigator.locks.request('verify-password', async () => {
    const [session, offlineKey] = [await openSession(), (await currentAccount())?.offlineKey];
    if (!session || !offlineKey) throw new ApiError('locked');
    // Counted first, so that ending the worker gives no free guess.
    const count = ((await guesses.get('guesses')) ?? 0) + 1;
    await guesses.set('guesses', count);
    await openOfflineKey(offlineKey, password).catch(async (error: unknown) => {
      if (!hasCode(error, 'wrong-credentials') || count < MAX_GUESSES) throw error;
      await lock();
      throw new ApiError('locked', 'That was too many wrong passwords, so Holdfast has locked.');
    });
    if (!isLive(session)) throw new ApiError('locked');
    await guesses.remove('guesses');
  });
}
