import { fromBase64, toBase64 } from '@holdfast/crypto';
import { type OfflineDetails, type Unlocked, unlockOffline, unlockWith } from '@holdfast/vault-core';

/** An unlocked account as plain JSON, which `reopen` takes. It holds the account key, so never write it to a disk. */
export interface SavedAccount extends OfflineDetails {
  accountKey: string;
}

export const unlockSaved = ({ user, accountKey, keyring }: SavedAccount): Promise<Unlocked> =>
  unlockWith(user, fromBase64(accountKey), keyring);

/** Checks the password against an offline key, and opens no vault. */
export async function openOfflineKey(
  offlineKey: Parameters<typeof unlockOffline>[0],
  password: string,
): Promise<SavedAccount> {
  const { accountKey, user, keyring, config, token } = await unlockOffline(offlineKey, password);
  return { accountKey: toBase64(accountKey), user, keyring, config, token };
}
