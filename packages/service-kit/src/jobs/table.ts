import { type Generated, type Kysely, sql } from 'kysely';

export interface JobTables {
  jobs: {
    id: Generated<string>;
    user_id: string;
    kind: string;
    key: string;
    data: object;
    /** A job that has finished has no row. */
    state: Generated<'waiting' | 'running' | 'retrying' | 'failed'>;
    attempts: Generated<number>;
    /** While it runs, this is when its lease ends, and another worker may take it. */
    due_at: Generated<Date>;
    lease: string | null;
    step: string | null;
    done: Generated<number>;
    total: Generated<number>;
    request_id: string | null;
    /** Why its last attempt failed. */
    error: string | null;
    failed_at: Date | null;
  };
}

export const LEASE_SECONDS = 10;

export const inSeconds = (seconds: number) => sql<Date>`now() + ${seconds}::float8 * interval '1 second'`;

/** The job that has waited longest, unless one with its key is running, or is ahead of it and may be being claimed. */
export function claimJob(db: Kysely<JobTables>, kind: string) {
  const next = db
    .selectFrom('jobs as job')
    .select('job.id')
    .where('job.kind', '=', kind)
    .where('job.state', '<>', 'failed')
    .where('job.due_at', '<=', inSeconds(0))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('jobs as twin')
            .select('twin.id')
            .whereRef('twin.user_id', '=', 'job.user_id')
            .whereRef('twin.kind', '=', 'job.kind')
            .whereRef('twin.key', '=', 'job.key')
            .where('twin.state', '<>', 'failed')
            .where(
              sql<boolean>`case when twin.due_at > now() then twin.state = 'running' else (twin.due_at, twin.id) < (job.due_at, job.id) end`,
            ),
        ),
      ),
    )
    .orderBy('job.due_at')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('jobs')
    .set({
      state: 'running',
      lease: crypto.randomUUID(),
      attempts: sql`attempts + 1`,
      due_at: inSeconds(LEASE_SECONDS),
    })
    .where('id', '=', sql<string>`any(array${next})`)
    .returningAll()
    .executeTakeFirst();
}
