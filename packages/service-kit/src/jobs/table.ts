import { type Generated, type Kysely, type Selectable, sql, type Transaction, type UpdateObject } from 'kysely';
import { currentRequestId } from '../request-id.ts';

export interface JobTables {
  jobs: {
    id: Generated<string>;
    /** The account that the job is erased with, if it has one. */
    user_id: string | null;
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

export type JobRow = Selectable<JobTables['jobs']>;

/** Every service's schema has the table, whether or not its own types name it. */
const withJobs = <Tables>(db: Kysely<Tables>) => db as unknown as Kysely<JobTables>;

export const inSeconds = (seconds: number) => sql<Date>`now() + ${seconds}::float8 * interval '1 second'`;

interface NewJob {
  id?: string;
  userId: string | null;
  kind: string;
  key: string;
  data: object;
  delaySeconds?: number;
}

/** A queue's `add` without its event, which is all that a kind with `emitsChanges: false` needs. */
export async function insertJob<Tables>(trx: Transaction<Tables>, job: NewJob): Promise<string> {
  const { id, userId, kind, key, data, delaySeconds = 0 } = job;
  const row = await withJobs(trx)
    .insertInto('jobs')
    .values({ id, user_id: userId, kind, key, data, due_at: inSeconds(delaySeconds), request_id: currentRequestId() })
    .onConflict((conflict) =>
      conflict
        .columns(['kind', 'key'])
        .where(sql<boolean>`state = 'waiting'`)
        .doUpdateSet({ data, due_at: sql`least(jobs.due_at, excluded.due_at)` }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return row.id;
}

/** A job that is running is left to finish, since what it has done cannot be taken back. */
export async function cancelJobs<Tables>(trx: Transaction<Tables>, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await withJobs(trx).deleteFrom('jobs').where('id', 'in', ids).where('state', '<>', 'running').execute();
}

/** Resolves to false, and changes nothing, if the worker that claimed `row` has lost its lease. */
export async function updateIfLeased<Tables>(
  db: Kysely<Tables>,
  { id, lease }: JobRow,
  values: UpdateObject<JobTables, 'jobs'>,
): Promise<boolean> {
  const update = withJobs(db).updateTable('jobs').set(values).where('id', '=', id).where('lease', '=', lease);
  return (await update.returning('id').executeTakeFirst()) !== undefined;
}

/** Earlier jobs with its key that were given up go too, since their work is now done. */
export async function deleteFinishedJob<Tables>(
  trx: Kysely<Tables>,
  { id, user_id, kind, key }: JobRow,
): Promise<void> {
  await withJobs(trx)
    .deleteFrom('jobs')
    .where((eb) => eb('id', '=', id).or(eb.and({ user_id, kind, key, state: 'failed' })))
    .execute();
}

/**
 * Leases the job that has waited longest. It skips a job while another of its user's with the same key is running, or
 * is ahead of it and may be being claimed.
 */
export function claimJob<Tables>(db: Kysely<Tables>, kind: string, leaseSeconds: number) {
  const next = withJobs(db)
    .selectFrom('jobs as job')
    .select('job.id')
    .where('job.kind', '=', kind)
    .where('job.state', '<>', 'failed')
    .where('job.due_at', '<=', inSeconds(0))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('jobs as other')
            .select('other.id')
            .whereRef('other.user_id', '=', 'job.user_id')
            .whereRef('other.kind', '=', 'job.kind')
            .whereRef('other.key', '=', 'job.key')
            .where('other.state', '<>', 'failed')
            .where(
              sql<boolean>`case when other.due_at > now() then other.state = 'running' else (other.due_at, other.id) < (job.due_at, job.id) end`,
            ),
        ),
      ),
    )
    .orderBy('job.due_at')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return withJobs(db)
    .updateTable('jobs')
    .set({
      state: 'running',
      lease: crypto.randomUUID(),
      attempts: sql`attempts + 1`,
      due_at: inSeconds(leaseSeconds),
    })
    .where('id', '=', sql<string>`any(array${next})`)
    .returningAll()
    .executeTakeFirst();
}
