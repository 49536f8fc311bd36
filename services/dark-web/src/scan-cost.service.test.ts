// A scan's processor time follows its statements and events. Raise a count here only for a reason, and run the benchmark.
import { randomUUID } from 'node:crypto';
import { recordStatements } from '@holdfast/service-kit/testing';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { breach, openDarkWeb, startHibpServer, WAIT } from '../testing/harness.ts';

const ITEMS = 16;

const hibp = await startHibpServer();
// Nothing polls, so every statement has a cause, and every job must be woken.
vi.useFakeTimers({ toFake: ['setInterval'] });
const service = await openDarkWeb(hibp.settings).finally(() => vi.useRealTimers());
const recording = await recordStatements(service.resources.database);
const published = vi.spyOn(service.resources.bus, 'publish');
let user;

afterAll(async () => {
  recording.stop();
  await service.close();
  hibp.close();
});

beforeEach(async () => {
  await service.reset();
  hibp.latencyMs = 0;
  user = service.newUser();
});

/** Items that have been scanned once, and are each in one breach. */
async function monitor(count, consent) {
  for (let index = 0; index < count; index++) {
    hibp.accounts[`${index}-${user.email}`] = [breach('Shop')];
    await user.add(`${index}-${user.email}`);
  }
  await expect.poll(user.breaches, WAIT).toHaveLength(count);
  await user.settled();
  await service.sql('update dark_web.confirmations set state = $1 where user_id = $2', [consent, user.id]);
  Object.assign(hibp, { requests: [] });
  user.isPrivate = false;
  published.mockClear();
  recording.statements.length = 0;
}

const publishedTypes = () => published.mock.calls.map(([{ type }]) => type);

it('scans an item in one job of 11 prepared statements, with one event', async () => {
  await monitor(1, 'confirmed');
  await service.sql(
    `with item as (update dark_web.subjects set requested_at = now() returning user_id, key)
    insert into dark_web.jobs (user_id, kind, key, data, request_id)
    select user_id, 'look-up', user_id || ' ' || key, jsonb_build_object('key', key), 'counted' from item`,
  );
  await service.publish('scans.changed', { userId: user.id, service: 'dark-web', dueKind: 'look-up' });
  await user.settled();
  const ofJob = () => recording.statements.filter(({ requestId }) => requestId === 'counted');
  await expect
    .poll(() => ofJob().map(({ summary }) => summary), WAIT)
    .toEqual([
      ...['select subjects', 'select acquire_slot', 'insert look_ups'],
      ...['begin', 'delete jobs', 'select subjects', 'insert checks', 'select findings'],
      ...['insert outbox', 'commit', 'select erased_users'],
    ]);
  expect(ofJob().filter(({ summary, isPrepared }) => !isPrepared && !/begin|commit/.test(summary))).toEqual([]);
  expect([hibp.requests.length, publishedTypes().slice(1)]).toEqual([1, ['scans.changed']]);
});

it('takes at most 21 statements and 2 events a scan, with the request, claims, progress and the relay', async () => {
  await monitor(ITEMS, 'confirmed');
  hibp.latencyMs = 500;
  await user.scan();
  expect(hibp.requests).toHaveLength(ITEMS);
  // Less those by which the test waits.
  const statements = recording.statements.filter(({ text }) => !text.includes('union all select 1'));
  expect(statements.length).toBeLessThanOrEqual(21 * ITEMS);
  expect(publishedTypes().length).toBeLessThanOrEqual(2 * ITEMS + 1);
  expect(new Set(publishedTypes())).toEqual(new Set(['scans.changed']));
});

it('does not ask mail again about each address, once it has said that there is none', async () => {
  await monitor(2, 'no-mail');
  const [first, second] = await user.items();
  const askedAt = new Date();
  await user.call('POST', `monitoring/${first.id}/scan`);
  await user.want(randomUUID(), second.monitoredData, askedAt);
  await expect.poll(user.reports, WAIT).toMatchObject([{ report: { failure: null } }]);
  expect([
    hibp.requests.length,
    publishedTypes().filter((type) => type.endsWith('confirmation-wanted')).length,
  ]).toEqual([2, 1]);
});

it('wakes no worker for a change that leaves no job due', async () => {
  await monitor(0, 'confirmed');
  const claims = () => recording.statements.filter(({ summary }) => summary === 'update jobs');
  for (const more of [{}, { dueKind: 'another' }, { service: 'social', dueKind: 'look-up' }, { dueKind: 'look-up' }])
    await service.publish('scans.changed', { userId: user.id, service: 'dark-web', ...more });
  await expect.poll(claims, WAIT).not.toEqual([]);
  await user.settled();
  expect(claims()).toHaveLength(1);
});
