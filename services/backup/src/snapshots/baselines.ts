import { OWNER_WRITER } from '@holdfast/contracts';
import { sql } from 'kysely';
import { idList } from '../packs/write-chunks.ts';
import type { Trx } from '../tables.ts';
import { IS_GOOD, snapshotsOf } from './snapshots.ts';

const MAX_OTHERS = 8;

interface Backup {
  user_id: string;
  writer: string;
  source: string;
  former_sources: string[];
}

/**
 * What a backup is compared with: its own writer's last good snapshot of the folder. Until there is one, it is that
 * of every other writer and retired key, so that no single one can hide an attack. The owner's come first.
 */
export async function baselinesOf(trx: Trx, { user_id, writer, source, former_sources }: Backup) {
  const good = snapshotsOf(trx, user_id).select('pages').where(IS_GOOD);
  const lastGood = await good.where('source', '=', source).where('writer', '=', writer).limit(1).executeTakeFirst();
  if (lastGood) return { lastGood, others: [] };
  const newestOfEach = sql<boolean>`id in (
    select distinct on (writer, key_id) id from backup.snapshots
    where user_id = ${user_id} and source = any(${idList([source, ...former_sources])}) and ${IS_GOOD}
    order by writer, key_id, completed_at desc)`;
  const others = await good
    .where(newestOfEach)
    .clearOrderBy()
    .orderBy(sql`writer = ${OWNER_WRITER}`, 'desc')
    .orderBy('completed_at', 'desc')
    .limit(MAX_OTHERS)
    .execute();
  return { lastGood, others };
}

/** The last good snapshot of each folder in these families. One without a family has that id as its source. */
export function sameNameBaselinesOf(trx: Trx, userId: string, families: readonly string[]) {
  const newestOfEach = sql<boolean>`id in (
    select distinct on (source, writer) id from backup.snapshots
    where user_id = ${userId} and coalesce(family, source) = any(${idList(families)}) and ${IS_GOOD}
    order by source, writer, completed_at desc)`;
  return snapshotsOf(trx, userId).select('pages').where(newestOfEach).limit(MAX_OTHERS).execute();
}
