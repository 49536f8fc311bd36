import { expect, it, onTestFinished } from 'vitest';
import { startNats } from '../../testing/index.ts';
import { announceReplica } from '../announce.ts';
import { createLog } from '../log.ts';
import { openNatsBus } from './nats-bus.ts';
import { openStream } from './nats-set-up.ts';
import { replicaSubjectOf, STREAM, subjectOf } from './nats-subjects.ts';

const announcement = () => ({ id: crypto.randomUUID(), origins: ['http://127.0.0.1:9'] });

async function openBus() {
  const nats = await startNats();
  const bus = await openNatsBus(nats.url, createLog('silent'));
  onTestFinished(async () => {
    await bus.close();
    await nats.stop();
  });
  return { bus, url: nats.url };
}

// These are all things that dark-web's own NATS user may do.
it('takes no announcement from an event that a part had NATS deliver to another’s subject', async () => {
  const [{ bus, url }, heard] = [await openBus(), []];
  bus.announcements.listen('account', (each) => heard.push(each));
  await bus.watch('scans.changed', () => undefined);
  const { connection, ensureConsumer } = await openStream(url);
  onTestFinished(() => connection.close());
  await ensureConsumer('marks', 'address.marked');
  const delivered = connection.subscribe(replicaSubjectOf('account'), { max: 1 });

  await connection.request(subjectOf('address.marked'), JSON.stringify(announcement()));
  connection.publish(`$JS.API.CONSUMER.MSG.NEXT.${STREAM}.marks`, '1', { reply: replicaSubjectOf('account') });
  await delivered[Symbol.asyncIterator]().next();

  const real = announcement();
  bus.announcements.send('account', real);
  await expect.poll(() => heard.at(-1), { timeout: 10_000 }).toEqual(real);
  expect(heard).toEqual([real]);
});

it('outlives an announcement on a connection that NATS has closed', async () => {
  const [{ bus }, errors] = [await openBus(), []];
  await bus.close();
  const log = { error: (_, message) => errors.push(message) };
  const announcer = announceReplica('vault', 9, { env: {}, settings: { host: '127.0.0.1' }, bus, log });
  announcer.wake();
  await announcer.stop();
  expect(errors).toEqual(['Announcing this replica failed']);
});
