// The default options are tested through scans, in scan-kit. These are the ones that a kind can change, and the queue's races.
import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { openTestResources } from '../../testing/index.ts';
import { openErasure } from '../erasure.ts';
import { RetryLater } from './kind.ts';
import { openQueue } from './queue.ts';
import { cancelJobs, claimJobs, insertJob } from './table.ts';

const WAIT = { timeout: 15_000 };
let resources, db, erasure, queue;

beforeAll(async () => {
  resources = await openTestResources();
  db = resources.database.schema('alerts');
  erasure = openErasure(resources.database, 'alerts');
});
afterEach(async () => {
  await queue?.stop();
  await resources.sql('delete from alerts.jobs');
});
afterAll(() => resources.close());

const jobs = () =>
  resources.sql(`select *, extract(epoch from due_at - failed_at)::int as backoff,
    extract(epoch from due_at - now())::int as due_in from alerts.jobs order by key`);
const addJob = (key, userId = null) => insertJob(db, { userId, kind: 'test', key, data: { key } });

function start(definition, { isDiskFull = false } = {}) {
  const [emit, log] = [vi.fn(), { error: vi.fn(), debug: vi.fn() }];
  const commit = (work) => db.transaction().execute((trx) => work(trx, emit));
  const host = {
    service: 'alerts',
    schema: 'alerts',
    db,
    log,
    commit,
    isDiskFull: () => isDiskFull,
    erasure,
  };
  queue = openQueue(host, 'test', definition);
  queue.start();
  return { emit, log };
}

/** A kind whose jobs run until `release` is called. */
function blockedKind() {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  const [started, stored] = [[], []];
  async function run({ data }) {
    started.push(data.key);
    await promise;
    return async () => void stored.push(data.key);
  }
  return { run, release, started, stored };
}

it.each([
  [new RetryLater('Not now'), 0],
  [new Error('Not now'), 1],
])('retries on the kind’s own schedule after %s, and logs %i errors', async (error, logged) => {
  await addJob('a');
  await resources.sql('update alerts.jobs set attempts = 6');
  const { log } = start({ run: () => Promise.reject(error), maxAttempts: 9, backoffSeconds: (n) => n * 100 });
  await expect.poll(jobs, WAIT).toMatchObject([{ state: 'retrying', attempts: 7, backoff: 700, error: 'Not now' }]);
  expect(log.error).toHaveBeenCalledTimes(logged);
});

it.each([
  [true, [], [{ key: 'a', state: 'retrying', attempts: 0 }, { key: 'b' }]],
  [false, ['a'], [{ key: 'b', state: 'waiting' }]],
])('with abortsOnShutdown %s, stores %j at shutdown and starts no more', async (abortsOnShutdown, stored, left) => {
  const kind = blockedKind();
  await addJob('a');
  start({ run: kind.run, abortsOnShutdown, concurrency: 1, leaseSeconds: 900 });
  await expect.poll(() => kind.started, WAIT).toEqual(['a']);
  await addJob('b');
  queue.wake();
  expect((await jobs())[0].due_in).toBeGreaterThan(800);
  const stopped = queue.stop();
  kind.release();
  await stopped;
  expect([kind.started, kind.stored]).toEqual([['a'], stored]);
  expect(await jobs()).toMatchObject(left);
});

it.each([
  [true, 1],
  [false, 0],
])('with pausesOnFullDisk %s, leaves %i jobs on a full disk', async (pausesOnFullDisk, left) => {
  await addJob('a');
  start({ run: async () => async () => undefined, pausesOnFullDisk, abortsOnShutdown: false }, { isDiskFull: true });
  await queue.stop();
  expect(await jobs()).toHaveLength(left);
});

it.each([
  [true, 1],
  [false, 0],
])('with emitsChanges %s, emits %i events, and none for a job without a user', async (emitsChanges, events) => {
  await addJob('a');
  await addJob('b', randomUUID());
  const { emit } = start({ run: async () => async () => undefined, emitsChanges });
  await expect.poll(jobs, WAIT).toEqual([]);
  expect(emit).toHaveBeenCalledTimes(events);
});

it('cancels a job that waits, and lets one that runs finish', async () => {
  const kind = blockedKind();
  const running = await addJob('a');
  start({ run: kind.run, concurrency: 1 });
  await expect.poll(() => kind.started, WAIT).toEqual(['a']);
  await cancelJobs(db, [running, await addJob('b')]);
  kind.release();
  await expect.poll(jobs, WAIT).toEqual([]);
  expect(kind.stored).toEqual(['a']);
});

it('gives each job to one of several claims at once, and only the first of a user’s jobs with one key', async () => {
  const userId = randomUUID();
  for (let index = 0; index < 20; index++) await addJob(`key ${index}`, userId);
  await resources.sql(`update alerts.jobs set state = 'retrying'`);
  const second = await addJob('key 0', userId);
  const claim = () => claimJobs(db, 'alerts', { kind: 'test', leaseSeconds: 900, limit: 8 });
  const batches = [...(await Promise.all([claim(), claim(), claim()])), await claim()];
  expect(Math.max(...batches.map(({ length }) => length))).toBeLessThanOrEqual(8);
  const ids = batches.flat().map(({ id }) => id);
  expect([ids.length, new Set(ids).size, ids.includes(second)]).toEqual([20, 20, false]);
});

it('stores only the latest progress of each running job, and none once the lease is lost', async () => {
  const [kind, userId] = [blockedKind(), randomUUID()];
  const reports = {};
  for (const key of ['a', 'b']) await addJob(key, userId);
  const { emit } = start({ run: (job) => ((reports[job.data.key] = job.progress), kind.run(job)), leaseSeconds: 900 });
  await expect.poll(() => kind.started, WAIT).toHaveLength(2);
  await resources.sql(`update alerts.jobs set lease = gen_random_uuid() where key = 'b'`);
  for (const done of [1, 2, 3]) for (const report of Object.values(reports)) report('Working', done, 5);
  await expect.poll(jobs, WAIT).toMatchObject([{ step: 'Working', done: 3, total: 5 }, { step: null }]);
  expect(emit.mock.calls).toEqual([['scans.changed', { userId, service: 'alerts' }]]);
  kind.release();
});

it('stores nothing for a user whose erasure has begun, and leaves no job', async () => {
  const [kind, userId] = [blockedKind(), randomUUID()];
  await addJob('a', userId);
  const { emit } = start({ run: kind.run });
  await expect.poll(() => kind.started, WAIT).toEqual(['a']);
  await resources.sql(`insert into alerts.erased_users values (sha256(convert_to($1, 'utf8')))`, [userId]);
  kind.release();
  await expect.poll(jobs, WAIT).toEqual([]);
  expect([kind.stored, emit.mock.calls]).toEqual([[], []]);
});
