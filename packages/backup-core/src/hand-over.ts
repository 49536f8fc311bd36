import { type Api, BACKUP_LIMITS, backupRoutes } from '@holdfast/contracts';
import type { DataKeys } from '@holdfast/crypto';
import { openBackupReader } from '@holdfast/crypto/backup';
import { openHeader } from './listing.ts';

/** As the owner, allows a new credential's backups to replace those taken so far on the computer named `device`. */
export async function handOverBackups(
  api: Api,
  keyring: DataKeys,
  device: string,
  credentialId: string,
): Promise<void> {
  const keys = await openBackupReader(keyring);
  const ids = [];
  for (const snapshot of await api(backupRoutes.listBackups, {}))
    if (snapshot.backupType === 'folder' && (await openHeader(keys, snapshot))?.device === device)
      ids.push(snapshot.id);
  while (ids.length > 0)
    await api(backupRoutes.handOverBackups, { body: { credentialId, ids: ids.splice(0, BACKUP_LIMITS.idsAtOnce) } });
}
