import { inSeconds } from '@holdfast/service-kit';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../tables.ts';

// Longer than NATS keeps an event.
const GONE_SECONDS = 30 * 24 * 3600;

const isUnused = (key: RawBuilder<unknown>) => sql<boolean>`
  not exists (select from dark_web.subjects where user_id = kept.user_id and key = ${key})
  and not exists (select from dark_web.wants where user_id = kept.user_id and key = ${key})`;

/** Deletes the answers, confirmations, approvals, marks and retries that no service has a use for: one user's, or everyone's. */
export async function deleteUnused(db: Db, userId?: string): Promise<void> {
  const whose = userId ? sql<boolean>`kept.user_id = ${userId}` : sql<boolean>`true`;
  for (const table of ['look_ups', 'confirmations', 'approvals', 'marks'])
    await sql`delete from ${sql.id('dark_web', table)} as kept where ${whose} and ${isUnused(sql`kept.key`)}`.execute(
      db,
    );
  await db
    .deleteFrom('jobs as kept')
    .where(whose)
    .where('kind', '=', 'look-up')
    .where('state', 'in', ['waiting', 'failed'])
    .where(isUnused(sql`kept.data->>'key'`))
    .execute();
}

/** Also catches what two removals at once have each left to the other. */
export async function sweepUnused(db: Db): Promise<void> {
  await db.deleteFrom('wants').where('key', 'is', null).where('at', '<', inSeconds(-GONE_SECONDS)).execute();
  await deleteUnused(db);
}
