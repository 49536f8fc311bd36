import { backupClient } from '@holdfast/backup/testing';
import { fetchKeyring } from '@holdfast/vault-core';
import { newAccount, storedAccount } from './client.ts';

export { flipByte, whole } from '@holdfast/backup/testing';

/** An account that backs up folders held in memory. Signing in to it again needs `hasPassword`. */
export async function newBackupUser(server, { hasPassword = false, ...options } = {}) {
  const device = await (hasPassword ? newAccount : storedAccount)(server.url, options);
  const { api } = device.profile;
  const { keyring } = await fetchKeyring(api, device.accountKey);
  return { ...device, ...(await backupClient(server, { userId: device.user.id, api, keyring })) };
}
