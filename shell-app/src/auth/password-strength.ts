/** Master passwords are rated on the device. The rating stays in memory, and is never sent to the server. */
import { foldUsername } from '@holdfast/contracts';
import type { Credentials } from '@holdfast/vault-core';
import { atom } from 'jotai';
import { store, unlockedSession } from '../session/state.ts';
import { withWorker } from '../session/worker-client.ts';
import { knownWords } from './master-password.ts';

/** Loading the dictionaries holds up the worker, so the vault's first rows go first. */
const DELAY_MS = 1500;

/** The normalized username of whoever last signed in here, if it was with a weak password. */
export const weakPasswordOwnerAtom = atom<string | undefined>(undefined);

/** Keys are derived from the NFKC form, so that is what has to be guessed. */
export const rateMasterPassword = (password: string, known?: string[]) =>
  withWorker((worker) => worker.ratePassword(password.normalize('NFKC'), known));

/** For a password that has just been accepted. If it cannot be rated now, the next unlock tries again. */
export async function checkCurrentPassword({ username, password }: Credentials): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  const known = knownWords({ ...unlockedSession()?.user, username });
  const rating = await rateMasterPassword(password, known).catch(() => undefined);
  store.set(weakPasswordOwnerAtom, rating?.strength === 'weak' ? foldUsername(username) : undefined);
}
