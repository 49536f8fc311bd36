import path from 'node:path';
import { ensurePrivateFolder, type Log } from '@holdfast/service-kit';
import type { BackupSettings } from '../settings.ts';
import { folderStorage } from './folder.ts';
import type { Storage } from './storage.ts';

export async function openStorage({ s3, folder }: BackupSettings, dataDir: string, log: Log): Promise<Storage> {
  if (s3) return (await import('./s3.ts')).s3Storage(s3, log);
  const root = path.resolve(folder ?? path.join(dataDir, 'backups'));
  ensurePrivateFolder(root, 'HOLDFAST_BACKUP_DIR');
  return folderStorage(root, folder ? 'a folder on the server' : 'the server’s data folder', log);
}
