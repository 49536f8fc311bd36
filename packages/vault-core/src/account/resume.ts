/** A reload does not lock: the browser keeps the account key, wrapped under a key that only the session can fetch. */
import { accountRoutes, type Api, sessionRoutes } from '@holdfast/contracts';
import { type Bytes, fromBase64, toBase64, unwrapAccountKey, wrapAccountKey } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { mapCryptoErrors, type Unlocked, unlockWith } from './unlocked.ts';

async function fetchResumeKey(api: Api): Promise<Bytes> {
  return fromBase64((await api(sessionRoutes.getResumeKey, {})).key);
}

/** What the device stores. Without the server's resume key it opens nothing, and it gives nothing to guess the password against. */
export async function wrapForResume(api: Api, accountKey: Bytes): Promise<string> {
  return toBase64(await wrapAccountKey('session', await fetchResumeKey(api), accountKey));
}

export function resume(api: Api, wrapped: string): Promise<Unlocked> {
  return mapCryptoErrors(async () => {
    const [resumeKey, user, keyring] = await Promise.all([
      fetchResumeKey(api),
      api(accountRoutes.getUser, {}),
      api(accountRoutes.getKeyring, {}),
    ]);
    return unlockWith(user, await unwrapAccountKey('session', resumeKey, bytesOrNone(wrapped)), keyring);
  });
}
