import { ApiError, type BreachList, darkWebRoutes, MONITORED_TYPES } from '@holdfast/contracts';
import { inSeconds, type Repeating } from '@holdfast/service-kit';
import { type Selectable, sql } from 'kysely';
import type { DarkWebContext } from '../context.ts';
import { readIdentifier } from '../items/identifier.ts';
import { readyLists } from '../lists/list-sources.ts';
import type { DarkWebTables, Db } from '../tables.ts';

/** Resolves to how many were new. They travel as one value, which is far quicker than a parameter each. */
async function storeHashes(trx: Db, list: number, hashes: Buffer[]): Promise<number> {
  const size = hashes[0]?.length;
  if (!size) return 0;
  const packed = Buffer.concat(hashes.sort((a, b) => a.compare(b)));
  const { numAffectedRows } = await sql`
    insert into dark_web.list_entries
    select ${list}::int, substring(${packed}::bytea from start for ${size}::int)
    from generate_series(1, ${packed.length}::int, ${size}::int) as start
    on conflict do nothing`.execute(trx);
  return Number(numAffectedRows ?? 0);
}

export function addListRoutes({ route, db, commit, listKey: key }: DarkWebContext, sweeper: Repeating): void {
  const describe = (list: Selectable<DarkWebTables['lists']>): BreachList => ({
    ...list,
    dataClasses: list.data_classes,
    isReadable: list.key_fingerprint === key.fingerprint,
    addedAt: list.changed_at.toISOString(),
  });

  /** Resolves to the unreadable list that this name would replace, if there is one. */
  async function claimName(trx: Db, name: string) {
    const existing = await readyLists(trx)
      .where(sql`lower(name)`, '=', sql`lower(${name})`)
      .executeTakeFirst();
    if (existing?.key_fingerprint !== key.fingerprint) return existing;
    throw new ApiError('conflict', `There is a list named "${existing.name}" already. Remove it, or use another name.`);
  }

  async function lockLoading(trx: Db, id: string) {
    const list = await trx
      .selectFrom('lists')
      .selectAll()
      .where('id', '=', id)
      .where('state', '=', 'loading')
      .forUpdate()
      .executeTakeFirstOrThrow(() => new ApiError('not-found', 'No such list is being loaded.'));
    if (list.key_fingerprint === key.fingerprint) return list;
    throw new ApiError('conflict', 'The load began with another key. Give every replica the same dark-web-list-key.');
  }

  route(darkWebRoutes.listBreachLists, async () => (await readyLists(db).execute()).map(describe));

  route(darkWebRoutes.startBreachList, async ({ body: { name, date, dataClasses } }) => {
    await claimName(db, name);
    return db
      .insertInto('lists')
      .values({
        name,
        date,
        data_classes: JSON.stringify(dataClasses),
        counts: { email: 0, username: 0, phone: 0 },
        key_fingerprint: key.fingerprint,
        state: 'loading',
      })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

  route(darkWebRoutes.addBreachListEntries, ({ params: { id }, body }) => {
    const identifiers = body.entries.map(({ type, value }) => readIdentifier(type, value));
    return commit(async (trx) => {
      const { number, counts } = await lockLoading(trx, id);
      for (const type of MONITORED_TYPES) {
        const hashes = identifiers.flatMap((each) => (each?.type === type ? [key.hash(each)] : []));
        counts[type] += await storeHashes(trx, number, hashes);
      }
      await trx
        .updateTable('lists')
        .set({ counts, changed_at: inSeconds(0) })
        .where('id', '=', id)
        .execute();
      return { refused: identifiers.flatMap((each, index) => (each ? [] : [index])) };
    });
  });

  route(darkWebRoutes.finishBreachList, ({ params: { id } }) =>
    commit(async (trx) => {
      // The lock serializes two loads of one name, so that the second is told why it cannot finish.
      await sql`select pg_advisory_xact_lock(hashtext('dark_web.lists'))`.execute(trx);
      const list = await lockLoading(trx, id);
      if (MONITORED_TYPES.every((type) => list.counts[type] === 0))
        throw new ApiError('conflict', 'The list has no valid entry, so it was not added.');
      const replaced = await claimName(trx, list.name);
      if (replaced) await trx.updateTable('lists').set({ state: 'removed' }).where('id', '=', replaced.id).execute();
      await trx.updateTable('lists').set({ state: 'ready' }).where('id', '=', id).execute();
      return describe(list);
    }),
  );

  route(darkWebRoutes.removeBreachList, async ({ params: { id } }) => {
    await db
      .updateTable('lists')
      .set({ state: 'removed' })
      .where('id', '=', id)
      .where('state', '<>', 'removed')
      .returning('id')
      .executeTakeFirstOrThrow(() => new ApiError('not-found', 'There is no such list.'));
    sweeper.wake();
    return { success: true } as const;
  });
}
