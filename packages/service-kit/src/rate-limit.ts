import { createHmac } from 'node:crypto';
import { ApiError } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { type Kysely, sql } from 'kysely';

/** Counts live in the service's own schema, so they hold across replicas. */
export interface RateLimitTables {
  transient_rate_limits: { bucket: string; used: number; resets_at: Date };
}

export interface RateLimitRule {
  /** What is counted, such as `sign-in address 192.0.2.1`. */
  name: string;
  max: number;
  minutes: number;
}

export function tooManyAttempts(seconds: number): ApiError {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  const message = `Too many attempts. Please try again in ${plural(minutes, 'minute')}.`;
  return new ApiError('rate-limited', message, { retryAfterSeconds: Math.ceil(seconds) });
}

/** Names are stored keyed by `secret`, since people sometimes type a password as their username. */
export function createRateLimiter(db: Kysely<RateLimitTables>, secret: string) {
  const expired = sql<boolean>`transient_rate_limits.resets_at <= now()`;

  async function spendOne({ name, max, minutes }: RateLimitRule): Promise<string> {
    const bucket = createHmac('sha256', secret).update(name).digest('base64url');
    const { used, seconds } = await db
      .insertInto('transient_rate_limits')
      .values({ bucket, used: 1, resets_at: sql`now() + ${minutes}::int * interval '1 minute'` })
      .onConflict((conflict) =>
        conflict.column('bucket').doUpdateSet({
          used: sql`case when ${expired} then 1 else transient_rate_limits.used + 1 end`,
          resets_at: sql`case when ${expired} then excluded.resets_at else transient_rate_limits.resets_at end`,
        }),
      )
      .returning(['used', sql<number>`extract(epoch from resets_at - now())::float8`.as('seconds')])
      .executeTakeFirstOrThrow();
    if (used > max) throw tooManyAttempts(seconds);
    return bucket;
  }

  return {
    /** Counts one attempt against each rule in order, or throws. Resolves to a receipt for `refund`. */
    async spend(...rules: RateLimitRule[]): Promise<string[]> {
      const receipt = [];
      for (const rule of rules) receipt.push(await spendOne(rule));
      return receipt;
    },
    async refund(receipt: readonly string[]): Promise<void> {
      for (const bucket of receipt) {
        await db
          .updateTable('transient_rate_limits')
          .set({ used: sql`greatest(used - 1, 0)` })
          .where('bucket', '=', bucket)
          .execute();
      }
    },
    async sweep(): Promise<void> {
      await db.deleteFrom('transient_rate_limits').where(expired).execute();
    },
  };
}

export type RateLimiter = ReturnType<typeof createRateLimiter>;
