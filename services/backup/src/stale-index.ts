/** A restored index knows nothing of later backups, which may need what it takes for unused. */
import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import type { BackupContext } from './context.ts';

/** Runs in the restore's own transaction. An index that is empty can harm nothing. */
export async function markIndexStale(trx: Kysely<unknown>): Promise<void> {
  await sql`insert into backup.stale_index select now() where exists (select from backup.packs)`.execute(trx);
}

export const isIndexStale = async ({ db }: BackupContext) =>
  (await db.selectFrom('stale_index').select('since').executeTakeFirst()) !== undefined;

export async function checkIndex(context: BackupContext): Promise<SetUpCheck> {
  const { ok, problem } = checkOf('Backup index');
  return (await isIndexStale(context))
    ? problem(
        'It came from a dump, so later backups are missing and none is pruned.',
        'Run "holdfast storage rebuild".',
      )
    : ok('It needs no rebuild.');
}
