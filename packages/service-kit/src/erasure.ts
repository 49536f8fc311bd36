import { createHash } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import type { Database } from './database/database.ts';

interface ErasureTables {
  erased_users: { id_hash: Buffer };
}

export type Erase = (userId: string) => Promise<void>;

const hashOf = (userId: string) => createHash('sha256').update(userId).digest();

/** Tables are discovered, so a new one is covered if it has a `user_id`, or cascades from a table that has. */
export async function deleteRowsOf(db: Kysely<unknown>, schema: string, userId: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select table_name as name from information_schema.columns
    join information_schema.tables using (table_schema, table_name)
    where table_schema = ${schema} and column_name = 'user_id' and table_type = 'BASE TABLE' order by 1`.execute(db);
  for (const { name } of rows) await sql`delete from ${sql.id(schema, name)} where user_id = ${userId}`.execute(db);
}

/** Only a hash of an erased user's id stays, so that work which was already under way cannot bring rows back. */
export function openErasure(database: Database, schema: string) {
  const db = database.schema<ErasureTables>(schema);
  const hooks: Erase[] = [];

  async function wipe(userId: string): Promise<void> {
    for (const hook of hooks) await hook(userId);
    await deleteRowsOf(database.schema(schema), schema, userId);
  }

  async function isErased(userId: string): Promise<boolean> {
    const row = await db
      .selectFrom('erased_users')
      .selectAll()
      .where('id_hash', '=', hashOf(userId))
      .executeTakeFirst();
    return row !== undefined;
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
      if (await isErased(userId)) await wipe(userId);
    },
  };
}
