import type { VaultPage } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { VaultTables } from './tables.ts';

const PAGE_RECORDS = 5000;
const PAGE_BYTES = 4 * 1024 * 1024;
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/**
 * One page, read in one snapshot with its head. A record that changes while a client is paging moves to a later
 * page, so the last page's head describes exactly what the client has by then.
 */
export function pull(db: Kysely<VaultTables>, userId: string, since: number, after = LAST_ID): Promise<VaultPage> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => {
      const vault = await trx
        .selectFrom('vaults')
        .select(['revision', 'head'])
        .where('user_id', '=', userId)
        .executeTakeFirst();
      const next = trx
        .selectFrom('records')
        .select(['id', 'revision', 'hash', 'envelope'])
        .where('user_id', '=', userId)
        .where(sql<boolean>`(revision, id) > (${since}::bigint, ${after}::uuid)`)
        .orderBy('revision')
        .orderBy('id')
        .limit(PAGE_RECORDS);
      const sized = trx
        .selectFrom(next.as('next'))
        .selectAll()
        .select([
          sql<number>`sum(octet_length(envelope)) over (order by revision, id) - octet_length(envelope)`.as(
            'bytes_before',
          ),
          sql<number>`count(*) over ()`.as('found'),
        ]);
      const rows = await trx
        .selectFrom(sized.as('sized'))
        .selectAll()
        .where('bytes_before', '<', PAGE_BYTES)
        .orderBy('revision')
        .orderBy('id')
        .execute();
      return {
        revision: vault?.revision ?? 0,
        head: vault?.head?.toString('base64url') ?? null,
        records: rows.map(({ id, revision, hash, envelope }) => ({
          id,
          revision,
          hash: hash.toString('base64url'),
          envelope: envelope.toString('base64url'),
        })),
        more: rows.length === PAGE_RECORDS || rows.length < (rows[0]?.found ?? 0),
      };
    });
}
