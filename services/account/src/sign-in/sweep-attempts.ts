import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';

export async function sweepAttempts({ db, limiter }: AccountContext): Promise<void> {
  for (const table of ['transient_logins', 'transient_tickets', 'transient_enrolments'] as const) {
    await db
      .deleteFrom(table)
      .where('expires_at', '<=', sql<Date>`now()`)
      .execute();
  }
  await limiter.sweep();
}
