import { utf8 } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';

export interface FolderIdentity {
  /** The folder's name and origin: a browser and a name, or a host name and a path. Several folders can share it. */
  identity: readonly string[];
  /** An id that tells it from other folders with the same `identity`. */
  mark?: string;
}

/** The opaque ids by which the server knows a folder, and its family under each key, the current one last. */
export async function deriveFolderIds(keys: BackupWriter, { identity, mark }: FolderIdentity) {
  const idsOf = (parts: readonly string[]) => keys.sourcesOf(utf8(JSON.stringify(parts)));
  const family = await idsOf(identity);
  return {
    ...(mark === undefined ? family : await idsOf([...identity, mark])),
    families: [...family.formerSources, family.source],
  };
}
