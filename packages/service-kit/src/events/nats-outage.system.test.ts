import { expect, it, onTestFinished, vi } from 'vitest';
import { openTestResources, startNats } from '../../testing/index.ts';
import { OUTBOX_TABLE } from '../../testing/outbox-table.ts';
import { migrate } from '../database/migrate.ts';
import { createLog } from '../log.ts';
import { openNatsBus } from './nats-bus.ts';
import { commitWithEvents, startRelay } from './outbox.ts';

it('delivers, once, an event that was raised while NATS and its consumer were both down', async () => {
  const [resources, nats, log] = [await openTestResources(), await startNats(), createLog('silent')];
  await migrate(resources.database, 'sample', { '0001': [OUTBOX_TABLE] });
  const db = resources.database.schema('sample');
  const publisher = await openNatsBus(nats.url, log);
  const relay = startRelay(db, publisher, log);
  let subscriber = await openNatsBus(nats.url, log);
  onTestFinished(async () => {
    await relay.stop();
    await Promise.all([publisher.close(), subscriber.close(), resources.close()]);
    await nats.stop();
  });
  const handle = vi.fn();
  await subscriber.consume('sample', 'account.registered', handle);
  await subscriber.close();
  await nats.kill();

  const userId = crypto.randomUUID();
  await commitWithEvents(db, async (_, emit) => emit('account.registered', { userId }));
  const waiting = () => db.selectFrom('outbox').select('attempts').execute();
  await expect.poll(waiting, { timeout: 30_000 }).toEqual([{ attempts: 2 }]);
  await nats.revive();
  await expect.poll(waiting, { timeout: 30_000 }).toEqual([]);

  subscriber = await openNatsBus(nats.url, log);
  await subscriber.consume('sample', 'account.registered', handle);
  const last = { id: crypto.randomUUID(), type: 'account.registered', data: { userId: crypto.randomUUID() } };
  await publisher.publish(last);
  await expect.poll(() => handle.mock.calls.map(([{ data }]) => data.userId)).toEqual([userId, last.data.userId]);
});
