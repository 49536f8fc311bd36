import { hashPassword } from '@holdfast/crypto';
import type { SyncEngine } from '../sync/engine.ts';

export interface TagIdReader {
  /** The same tags as `tags`, each with an id that is safe in an address and the same on every device. */
  tagIds(): Promise<{ id: string; tag: string }[]>;
}

export function tagIdReader(engine: SyncEngine): TagIdReader {
  // Keyed, so that a guess cannot be tried against the browser's history. The prefix sets it apart from a password's hash.
  const idOf = (tag: string) => hashPassword(engine.keys, `\0tag\0${tag}`);
  return { tagIds: async () => (await engine.index()).tags().map((tag) => ({ id: idOf(tag), tag })) };
}
