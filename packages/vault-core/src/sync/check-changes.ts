import type { Head } from '@holdfast/crypto';
import type { RecordTable } from '../indexing/record-table.ts';
import type { Records } from '../records/sealing.ts';
import { lacksSeenWrites } from './counters.ts';
import type { LocalVault } from './local-vault.ts';
import { supersedes } from './missing-on-server.ts';
import { readOrMiss } from './record-source.ts';

const listedIn = (table: RecordTable) => (id: string) => table.get(id)?.isLost === false;

/**
 * Whether `head` vouches for exactly the records in `table`, and going there from the cache loses nothing. `changed`
 * must hold every record that would replace one in the cache.
 */
export async function followsSafely(local: LocalVault, head: Head, table: RecordTable, changed: Records) {
  const { keys, cache } = local;
  if (head.keyringVersion > keys.keyringVersion || lacksSeenWrites(head, local.head)) return false;
  if (head.root !== (await table.root())) return false;
  const cached = await readOrMiss(cache, [...changed.keys()]);
  const [iHave, theyHave] = [listedIn(cache.table), listedIn(table)];
  return [...changed].every(([id, { content: theirs }]) => {
    const mine = cached.get(id)?.content;
    return theirs && (!mine || supersedes(theirs, mine, theyHave, iHave));
  });
}
