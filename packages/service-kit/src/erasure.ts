import { createHash } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import type { Database } from './database/database.ts';
import { PREPARED } from './database/prepared.ts';
import type { Subscriber } from './events/access.ts';
import type { Log } from './log.ts';

interface ErasureTables {
  erased_users: { id_hash: Buffer };
}

export type Erase = (userId: string) => Promise<void>;

/** The account service's view, which every part may read. */
export const EXISTING_USERS = 'account.existing_users';

/** The event is only a prompt: it is sent after the account's row is deleted, so one about an existing account is forged. */
export function consumeErasures({ consume }: Subscriber, db: Kysely<unknown>, log: Log, erase: Erase): Promise<void> {
  return consume('erasure', 'account.erased', async ({ id, data: { userId } }) => {
    const { rows } = await sql`select 1 from ${sql.raw(EXISTING_USERS)} where user_id = ${userId}`.execute(db);
    if (rows.length === 0) await erase(userId);
    else log.error({ event: id }, 'An event said that an account was erased, but it exists. Nothing was deleted');
  });
}

/** Tables are discovered, so a new one is covered if it has a `user_id`, or cascades from a table that has. */
export async function deleteRowsOf(db: Kysely<unknown>, schema: string, userId: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select table_name as name from information_schema.columns
    join information_schema.tables using (table_schema, table_name)
    where table_schema = ${schema} and column_name = 'user_id' and table_type = 'BASE TABLE' order by 1`.execute(db);
  const deletions = rows.map(
    ({ name }) => sql`${sql.id(name)} as (delete from ${sql.id(schema, name)} where user_id = ${userId})`,
  );
  // One statement, so that foreign keys between these tables are checked only once all the rows are gone.
  if (deletions.length > 0) await sql`with ${sql.join(deletions)} select`.execute(db);
}

/**
 * Only a hash of an erased user's id stays, so that work which was already under way cannot bring rows back. A new
 * `salt` forgets them all.
 */
export function openErasure(database: Database, schema: string, salt = '') {
  const hashOf = (userId: string) => createHash('sha256').update(salt).update(userId).digest();
  const db = database.schema<ErasureTables>(schema);
  const hooks: Erase[] = [];

  async function wipe(userId: string): Promise<void> {
    for (const hook of hooks) await hook(userId);
    await deleteRowsOf(database.schema(schema), schema, userId);
  }

  const erasedCondition = (userId: string) =>
    sql<boolean>`exists (select from ${sql.id(schema, 'erased_users')} where id_hash = ${hashOf(userId)})`;

  async function isErased(userId: string): Promise<boolean> {
    const { rows } = await sql`select 1 where ${erasedCondition(userId)} ${PREPARED}`.execute(db);
    return rows.length > 0;
  }

  async function wipeIfErased(userId: string): Promise<void> {
    if (await isErased(userId)) await wipe(userId);
  }

  return {
    addHook: (hook: Erase) => void hooks.push(hook),
    async erase(userId: string): Promise<void> {
      await db
        .insertInto('erased_users')
        .values({ id_hash: hashOf(userId) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await wipe(userId);
    },
    unlessErased: async (userId: string, work: () => Promise<void>): Promise<void> => {
      if (!(await isErased(userId))) await work();
      await wipeIfErased(userId);
    },
    /** The halves of `unlessErased`, for work that can ask the first within a statement of its own. */
    erasedCondition,
    wipeIfErased,
  };
}
