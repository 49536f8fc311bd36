import { utf8 } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';

export interface FolderIdentity {
  /** What the folder goes by: a browser and a name, or a host name and a path. Several folders can share it. */
  identity: readonly string[];
  /** What tells it from those namesakes. */
  mark?: string;
}

/** The opaque ids by which the server knows a folder, and its family under each key, the current one last. */
export async function idsOfFolder(keys: BackupWriter, { identity, mark }: FolderIdentity) {
  const idsOf = (parts: readonly string[]) => keys.sourcesOf(utf8(JSON.stringify(parts)));
  const family = await idsOf(identity);
  return {
    ...(mark === undefined ? family : await idsOf([...identity, mark])),
    families: [...family.formerSources, family.source],
  };
}
