import { createHash } from 'node:crypto';
import type { BackupStorage, SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';

export const storageCheck = checkOf('Backup storage');

export type Bytes = Buffer<ArrayBuffer>;

/** `version` is what `put` gave. A plain overwrite or delete in S3 hides an object, but not that version of it. */
export interface StoredObject {
  key: string;
  version: string | null;
}

/** Objects that are written once. */
export interface Storage {
  kind: 'folder' | 's3';
  name: string;
  lock(): Promise<BackupStorage['lock']>;
  /** For `holdfast doctor`. */
  check(): Promise<SetUpCheck>;
  put(key: string, bytes: Uint8Array, lockedUntil: Date): Promise<string | null>;
  /** Undefined if it is gone. A range that passes its end gives fewer bytes. */
  read(object: StoredObject, range?: { start: number; length: number }): Promise<Bytes | undefined>;
  /** False if it is gone. A lock is never shortened. */
  extendLock(object: StoredObject, until: Date): Promise<boolean>;
  /** Removes every version. */
  remove(key: string): Promise<void>;
  /** In order of key, the first version of each. */
  list(after: string): AsyncIterable<StoredObject & { size: number }>;
}

/** Keys name no user, so an erased account's objects can wait out their locks. */
export const ownerOf = (userId: string) => createHash('sha256').update(userId).digest('hex');

type Row = Record<'user_id' | 'id', string> & { version?: string | null };

const objectIn =
  (folder: string) =>
  (row: Row): StoredObject => ({ key: `${ownerOf(row.user_id)}/${folder}/${row.id}`, version: row.version ?? null });

export const packObject = objectIn('packs');
export const manifestObject = objectIn('snapshots');

export function parseKey(key: string) {
  const [, owner, folder, id] =
    /^([0-9a-f]{64})\/(packs|snapshots)\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/.exec(key) ?? [];
  return owner && id ? { owner, isPack: folder === 'packs', id } : undefined;
}
