// The conformance suite: the in-process bus and NATS JetStream must both pass it.
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { openTestResources } from '../../testing/index.ts';
import { OUTBOX_TABLE } from '../../testing/outbox-table.ts';
import { migrate } from '../database/migrate.ts';
import { createLog } from '../log.ts';
import { commitWithEvents, startRelay } from './outbox.ts';

let resources, db;
const relays = [];
const WAIT = { timeout: 30_000 };

beforeAll(async () => {
  resources = await openTestResources();
  await migrate(resources.database, 'sample', { '0001': [OUTBOX_TABLE, 'create table sample.changes (id uuid)'] });
  db = resources.database.schema('sample');
});
afterEach(() => Promise.all(relays.splice(0).map((relay) => relay.stop())));
afterAll(() => resources.close());

const relay = () => relays.push(startRelay(db, resources.bus, createLog('silent')));
const waiting = () => db.selectFrom('outbox').selectAll().execute();

function change(userId, revision = 1, then = () => undefined) {
  return commitWithEvents(db, async (trx, emit) => {
    await trx.insertInto('changes').values({ id: userId }).execute();
    emit('vault.changed', { userId, revision });
    then();
  });
}

/** Subscribes a consumer to the events of one new user. */
async function consumer(userId, handle = vi.fn(), name = crypto.randomUUID()) {
  await resources.bus.consume(name, 'vault.changed', async (event) => event.data.userId === userId && handle(event));
  return handle;
}

it('delivers an event to every consumer and watcher of its type, and to no other', async () => {
  const userId = crypto.randomUUID();
  const receivers = [await consumer(userId), await consumer(userId), vi.fn()];
  const other = vi.fn();
  await resources.bus.watch('vault.changed', receivers[2]);
  await resources.bus.consume('other', 'account.registered', other);
  await change(userId, 7);
  relay();
  for (const receiver of receivers) {
    await expect
      .poll(() => receiver.mock.calls, WAIT)
      .toEqual([[{ id: expect.any(String), type: 'vault.changed', data: { userId, revision: 7 } }]]);
  }
  await expect.poll(waiting, WAIT).toEqual([]);
  expect(other).not.toHaveBeenCalled();
});

it('stores neither the change nor its event when the transaction fails', async () => {
  const userId = crypto.randomUUID();
  const fail = () => {
    throw new Error('on purpose');
  };
  await expect(change(userId, 1, fail)).rejects.toThrow('on purpose');
  expect(await waiting()).toEqual([]);
  expect(await db.selectFrom('changes').selectAll().where('id', '=', userId).execute()).toEqual([]);
});

it('delivers a failed event again under the same id, without holding up the next', async () => {
  const userId = crypto.randomUUID();
  const handle = await consumer(userId, vi.fn().mockRejectedValueOnce(new Error('on purpose')));
  await change(userId, 1);
  await change(userId, 2);
  relay();
  await expect.poll(() => handle.mock.calls.map(([{ data }]) => data.revision), WAIT).toEqual([1, 2, 1]);
  expect(handle.mock.calls[2][0].id).toBe(handle.mock.calls[0][0].id);
});

it('delivers each event once with several relays and several replicas of a consumer', async () => {
  const [userId, name, handle] = [crypto.randomUUID(), crypto.randomUUID(), vi.fn()];
  await consumer(userId, handle, name);
  await consumer(userId, handle, name);
  const revisions = Array.from({ length: 250 }, (_, index) => index);
  await commitWithEvents(db, async (_, emit) =>
    revisions.forEach((revision) => emit('vault.changed', { userId, revision })),
  );
  relay();
  relay();
  await expect.poll(waiting, WAIT).toEqual([]);
  await expect
    .poll(() => handle.mock.calls.map(([{ data }]) => data.revision).sort((a, b) => a - b), WAIT)
    .toEqual(revisions);
});
