/** What an operator sees of a service's jobs and outbox, and can do about them. */
import { workRoutesOf } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { ServiceContext } from './context.ts';
import type { OutboxTables } from './events/outbox.ts';
import { inSeconds, type JobTables } from './jobs/table.ts';
import { gaugeMetric } from './metrics/registry.ts';

type Db = Kysely<JobTables & OutboxTables>;

const MAX_LISTED_JOBS = 500;
const reportJobs = gaugeMetric('holdfast_jobs', 'Jobs in the queue', ['service', 'kind', 'state']);
const reportWait = gaugeMetric('holdfast_job_wait_seconds', 'How long the oldest due job has waited', ['service']);
const reportEvents = gaugeMetric('holdfast_outbox_events', 'Events in the outbox', ['service']);
const reportLag = gaugeMetric('holdfast_outbox_lag_seconds', 'The age of the oldest event in the outbox', ['service']);

const count = sql<number>`count(*)`.as('count');
const ageOf = (column: string) =>
  sql<number>`coalesce(extract(epoch from now() - min(${sql.ref(column)})), 0)::float8`.as('seconds');

// A running job whose lease has ended has no worker either.
const STATE = sql<string>`case when state = 'failed' then state when due_at <= now() then 'due'
  when state = 'running' then state else 'later' end`;

const readJobs = (db: Db) =>
  db
    .selectFrom('jobs')
    .select(['kind', STATE.as('phase'), count, ageOf('due_at')])
    .groupBy(['kind', 'phase'])
    .execute();
const readOutbox = (db: Db) =>
  db
    .selectFrom('outbox')
    .select([count, ageOf('created_at')])
    .executeTakeFirstOrThrow();

/** Returns a function that stops the measuring. */
export function measureBacklog(service: string, db: Db, kinds: readonly string[]): () => void {
  const stops = [
    reportJobs(async () => {
      const groups = await readJobs(db);
      return kinds.flatMap((kind) =>
        ['due', 'running', 'later', 'failed'].map((state) => {
          const group = groups.find((each) => each.kind === kind && each.phase === state);
          return [{ service, kind, state }, group?.count ?? 0] as const;
        }),
      );
    }),
    reportWait(async () => {
      const due = (await readJobs(db)).filter(({ phase }) => phase === 'due');
      return [[{ service }, Math.max(0, ...due.map(({ seconds }) => seconds))]];
    }),
    reportEvents(async () => [[{ service }, (await readOutbox(db)).count]]),
    reportLag(async () => [[{ service }, (await readOutbox(db)).seconds]]),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function addBacklogRoutes(service: string, db: Db, route: ServiceContext<unknown>['route'], wake: () => void) {
  const routes = workRoutesOf(service);

  route(routes.getBacklog, async () => {
    const [groups, outbox] = [await readJobs(db), await readOutbox(db)];
    const total = (state: string) => groups.reduce((sum, each) => sum + (each.phase === state ? each.count : 0), 0);
    return {
      waitingJobs: total('due'),
      failedJobs: total('failed'),
      waitingEvents: outbox.count,
      outboxLagSeconds: outbox.seconds,
    };
  });

  route(routes.listTroubledJobs, async () => {
    const rows = await db
      .selectFrom('jobs')
      .select(['id', 'kind', 'user_id as userId', 'state', 'attempts', 'error', 'failed_at', 'request_id as requestId'])
      .where((eb) => eb('state', '=', 'failed').or('failed_at', 'is not', null))
      .orderBy('failed_at', (order) => order.desc().nullsLast())
      .limit(MAX_LISTED_JOBS)
      .execute();
    return { jobs: rows.map(({ failed_at, ...job }) => ({ ...job, failedAt: failed_at?.toISOString() ?? null })) };
  });

  route(routes.retryJobs, async ({ body: { id } }) => {
    const retried = await db
      .updateTable('jobs')
      .set({ state: 'retrying', attempts: 0, due_at: inSeconds(0) })
      .where('state', 'in', ['failed', 'retrying'])
      .$if(id !== undefined, (query) => query.where('id', '=', id ?? null))
      .returning('id')
      .execute();
    wake();
    return { retried: retried.length };
  });
}
