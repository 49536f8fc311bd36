import { inFull } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { breach, openDarkWeb, startHibpServer, WAIT } from '../../testing/harness.ts';
import { darkWebService } from '../index.ts';
import { xposedOrNotSource } from '../sources/xposed-or-not.ts';
import { acquireSlot } from './rate-limits.ts';

const hibp = await startHibpServer();
let service, replica, user;

beforeAll(async () => {
  service = await openDarkWeb({ ...hibp.settings, HOLDFAST_HIBP_PER_MINUTE: '', HOLDFAST_BREACH_REUSE_SECONDS: '' });
  replica = await darkWebService.build(service.resources);
  await replica.ready();
});
beforeEach(async () => {
  Object.assign(hibp, { fault: undefined, requests: [] });
  await service.reset();
  user = service.newUser();
});
afterAll(async () => {
  await replica.close();
  await service.close();
  hibp.close();
});

it('gets a long list through at 10 a minute, with two replicas', { timeout: 180_000 }, async () => {
  const minutes = inFull(5, 2);
  const users = [user, service.newUser()];
  for (let index = 0; index < 10 * minutes; index++) {
    await users[index % 2].call('POST', 'monitoring', { monitoredData: `${index}@example.test`, dataType: 'email' });
    // The minute must not end by itself on a slow machine.
    await service.sql('update dark_web.source_calls set at = now()');
  }
  for (let minute = 1; minute <= minutes; minute++) {
    await expect.poll(() => hibp.requests.length, WAIT).toBeGreaterThanOrEqual(10 * minute);
    for (const each of users) await each.settled();
    expect(hibp.requests).toHaveLength(10 * minute);
    await service.passTime(minute < minutes ? 90 : 0);
  }
  expect(new Set(hibp.requests.map(({ url }) => url)).size).toBe(10 * minutes);
  for (const each of users)
    expect(new Set((await each.items()).map(({ status }) => status))).toEqual(new Set(['clear']));
});

it.each([
  ['seconds', () => 600, 600],
  ['a date', () => new Date(Date.now() + 900_000).toUTCString(), 900],
  ['nothing', () => null, 60],
])('leaves a source alone, for everyone, when Retry-After gives %s', async (_, retryAfter, seconds) => {
  Object.assign(hibp, { fault: 'throttled', retryAfter: retryAfter() });
  await user.add();
  hibp.fault = undefined;
  await service.passTime(seconds - 30);
  const other = service.newUser();
  await other.add();
  expect((await other.item()).checks[0].reason).toMatch(/taking no more look-ups/);
  expect(hibp.requests).toHaveLength(1);
  await service.passTime(31);
  for (const each of [user, other]) await expect.poll(each.item, WAIT).toMatchObject({ status: 'clear' });
});

it("reuses an answer for a minute and says so, and never another user's", async () => {
  await user.add();
  hibp.fault = 'an outage';
  expect(await user.scan()).toMatchObject({
    checked: 0,
    reused: 1,
    message: expect.stringMatching(/^1 breach look-up was not repeated.* less than a minute ago\.$/),
  });
  expect(hibp.requests).toHaveLength(1);
  await service.passTime(61);
  expect(await user.scan()).toMatchObject({ checked: 0, reused: 0, notChecked: 1 });
  hibp.fault = undefined;
  expect(await user.scan()).toMatchObject({ checked: 1, message: 'Checked 1 item and found no new breaches.' });
  await service.newUser().add(user.email);
  expect(hibp.requests).toHaveLength(4);
});

it('says how old the answer is when the source has no call to spare, but still takes a first look-up', async () => {
  await user.add();
  await service.passTime(3 * 3600);
  await service.sql(`insert into dark_web.source_calls select 'hibp', now() from generate_series(1, 8)`);
  expect((await user.scan()).message).toMatch(/^1 breach look-up was not repeated.* from 3 hours ago\.$/);
  expect([hibp.requests.length, await user.rows('jobs')]).toEqual([1, []]);
  await user.add('another@example.test');
  expect(hibp.requests).toHaveLength(2);
});

it('leaves part of a limit to other users, and to look-ups that are no repeats', async () => {
  const db = service.resources.database.schema('dark_web');
  async function takeAll(userId, isRepeat) {
    let taken = 0;
    while ((await acquireSlot(db, 'source', [{ max: 10, seconds: 3600 }], { userId, isRepeat })) === 0) taken++;
    return taken;
  }
  expect([await takeAll('ada', true), await takeAll('eve', true), await takeAll('bob', false)]).toEqual([5, 3, 2]);
  await service.reset();
  expect([await takeAll('ada', false), await takeAll('bob', false)]).toEqual([8, 2]);
});

it("keeps to each of XposedOrNot's limits", async () => {
  const { id, limits } = xposedOrNotSource('');
  const db = service.resources.database.schema('dark_web');
  const take = () => acquireSlot(db, id, limits, { userId: user.id, isRepeat: false });
  const waits = await Promise.all(Array.from({ length: 6 }, take));
  const times = (await service.sql('select at from dark_web.source_calls order by at')).map(({ at }) => at);
  expect(waits.filter((wait) => wait === 0)).toHaveLength(times.length);
  expect(times[2] - times[0]).toBeGreaterThan(1000);

  for (const [calls, ago, wait] of [
    [24, 600, 3000],
    [99, 7200, 79_200],
  ]) {
    await service.reset();
    await service.sql(
      `insert into dark_web.source_calls select '${id}', now() - interval '${ago} s' from generate_series(1, ${calls})`,
    );
    expect(await take()).toBe(0);
    expect(await take()).toBeCloseTo(wait, -2);
  }
});

it('backs off from a source that keeps asking for a short pause', async () => {
  Object.assign(hibp, { fault: 'throttled', retryAfter: 1 });
  await user.add();
  await expect
    .poll(() => user.rows('look_ups'), { timeout: 20_000 })
    .toMatchObject([{ failures: 2, is_queued: false }]);
  const [{ retry_at, tried_at }] = await user.rows('look_ups');
  expect([retry_at - tried_at, hibp.requests.length]).toEqual([120_000, 2]);
});

it('refuses an answer that would not fit in an event', async () => {
  hibp.accounts[user.email] = Array.from({ length: 1001 }, (_, index) => breach(`Site${index}`));
  await user.add();
  expect(await user.item()).toMatchObject({
    status: 'not_checked',
    checks: [{ reason: expect.stringContaining('too large') }],
  });
});
