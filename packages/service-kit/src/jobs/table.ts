import {
  type Generated,
  type Kysely,
  type RawBuilder,
  type Selectable,
  sql,
  type Transaction,
  type UpdateObject,
} from 'kysely';
import { PREPARED } from '../database/prepared.ts';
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

/** A job as its worker claimed it. */
export type JobRow = Omit<Selectable<JobTables['jobs']>, 'state' | 'due_at' | 'step' | 'done' | 'total' | 'failed_at'>;

export type Progress = Pick<JobRow, 'id' | 'lease'> & { step: string; done: number; total: number };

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

/** Their keys must differ. Rows are written in order of key, so that two batches cannot deadlock. */
export async function insertJobs<Tables>(trx: Transaction<Tables>, jobs: readonly NewJob[]): Promise<string[]> {
  if (jobs.length === 0) return [];
  const rows = await withJobs(trx)
    .insertInto('jobs')
    .columns(['id', 'user_id', 'kind', 'key', 'data', 'due_at', 'request_id'])
    .expression(
      sql`select coalesce(id, gen_random_uuid()), "userId", kind, key, data,
        now() + coalesce("delaySeconds", 0) * interval '1 second', ${currentRequestId() ?? null}::text
      from jsonb_to_recordset(${JSON.stringify(jobs)}::text::jsonb)
        as job (id uuid, "userId" uuid, kind text, key text, data jsonb, "delaySeconds" float8)
      order by key collate "C"`,
    )
    .onConflict((conflict) =>
      conflict
        .columns(['kind', 'key'])
        .where(sql<boolean>`state = 'waiting'`)
        .doUpdateSet({ data: sql`jobs.data || excluded.data`, due_at: sql`least(jobs.due_at, excluded.due_at)` }),
    )
    .returning('id')
    .modifyEnd(PREPARED)
    .execute();
  return rows.map(({ id }) => id);
}

/** A queue's `add` without its event, which is all that a kind with `emitsChanges: false` needs. */
export async function insertJob<Tables>(trx: Transaction<Tables>, job: NewJob): Promise<string> {
  const [id] = await insertJobs(trx, [job]);
  if (id === undefined) throw new Error(`A ${job.kind} job was not stored`);
  return id;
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

const jobsIn = (schema: string) => sql.id(schema, 'jobs');

/** Skips a job whose lease is lost, and one whose row is locked, so that it never waits. Resolves to the others. */
export async function updateProgress<Tables>(db: Kysely<Tables>, schema: string, batch: readonly Progress[]) {
  const { rows } = await sql<Pick<JobRow, 'id' | 'user_id'>>`
    update ${jobsIn(schema)} as job set step = latest.step, done = latest.done, total = latest.total
    from jsonb_to_recordset(${JSON.stringify(batch)}::text::jsonb)
      as latest (id uuid, lease uuid, step text, done integer, total integer)
    where job.id = latest.id and job.lease = latest.lease and job.id = any(array(
      select id from ${jobsIn(schema)} where id = any(${batch.map(({ id }) => id)}::uuid[]) for update skip locked))
    returning job.id, job.user_id ${PREPARED}`.execute(db);
  return rows;
}

/**
 * Resolves to the earlier jobs with its key that were given up. If the lease is lost, or `unless` holds, it resolves to
 * nothing and changes nothing.
 */
export async function deleteIfLeased<Tables>(
  trx: Kysely<Tables>,
  schema: string,
  { id, lease, user_id }: JobRow,
  unless: RawBuilder<boolean> = sql`false`,
) {
  const isSameUser = user_id === null ? sql`user_id is null` : sql`user_id = job.user_id`;
  const { rows } = await sql<{ givenUp: string[] }>`
    delete from ${jobsIn(schema)} as job where id = ${id} and lease = ${lease} and not ${unless}
    returning array(
      select id from ${jobsIn(schema)} where ${isSameUser} and kind = job.kind and key = job.key and state = 'failed'
    ) as "givenUp" ${PREPARED}`.execute(trx);
  return rows[0];
}

/**
 * Leases the jobs that have waited longest. It skips a job while another of its user's with the same key is running, or
 * is ahead of it and may be being claimed.
 *
 * The plan is often made while the table is empty, and then used for a burst. `offset 0` and `lateral` make every plan
 * sort first and stop at `limit`, where it could otherwise compare each job with every other.
 */
export async function claimJobs<Tables>(
  db: Kysely<Tables>,
  schema: string,
  { kind, leaseSeconds, limit }: { kind: string; leaseSeconds: number; limit: number },
): Promise<JobRow[]> {
  const jobs = jobsIn(schema);
  const { rows } = await sql<JobRow>`
    update ${jobs} set state = 'running', lease = gen_random_uuid(), attempts = attempts + 1,
      due_at = ${inSeconds(leaseSeconds)}
    where id = any(array(
      select free.id
      from (select id from ${jobs} where kind = ${kind} and state <> 'failed' and due_at <= now()
        order by due_at offset 0) as due,
      lateral (
        select id from ${jobs} as job
        where id = due.id and state <> 'failed' and due_at <= now() and not exists (
          select from ${jobs} as other
          where other.user_id = job.user_id and other.kind = job.kind and other.key = job.key and other.state <> 'failed'
          and case when other.due_at > now() then other.state = 'running'
            else (other.due_at, other.id) < (job.due_at, job.id) end)
        for update skip locked) as free
      limit ${limit}))
    returning id, user_id, kind, key, data, attempts, lease, request_id, error ${PREPARED}`.execute(db);
  return rows;
}
