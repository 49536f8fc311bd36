import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineService } from '@holdfast/service-kit';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ADDRESS_CHECK, databaseTime, markTimes, openScans, scanTables } from './index.ts';

const SOON = { timeout: 40_000, interval: 100 };
const CHECK = { name: 'probe', title: 'Probe' };
const SOURCES = [{ name: 'The probe', url: null }];

/** What a scan of each subject does, by its label. */
const behaviours = new Map();
const [replicas, alerts, wanted] = [[], [], []];

const sampleService = defineService({
  name: 'social',
  routes: [],
  migrations: { '0001-scans': scanTables('social'), '0002-marks': markTimes('social') },
  async setUp(context) {
    const scans = await openScans(context, {
      feature: 'social',
      noun: 'thing',
      limit: (plan) => (plan === 'complete' ? 30 : 2),
      alert: { kind: 'social_media', path: '/social-media' },
      checks: () => [CHECK],
      scan: async (subject, job) => behaviours.get(subject.label)(job),
      addressOf: ({ data }) => data.address ?? null,
    });
    replicas.push({ scans, db: context.db });
  },
});

let service, scans;
beforeAll(async () => {
  service = await openTestService(sampleService, {}, { isEmpty: true });
  [{ scans }] = replicas;
  await service.resources.bus.watch('alert.reported', ({ data }) => alerts.push(data));
  await service.resources.bus.watch('address.wanted', ({ data }) => wanted.push(data));
});
afterAll(() => service.close());

const finds = (...keys) => ({
  ...CHECK,
  answer: {
    result: `Found ${keys.length}.`,
    sources: SOURCES,
    findings: keys.map((key) => ({
      key,
      type: key,
      severity: 'critical',
      description: `${key} is wrong.`,
      recommendedAction: 'Mend it.',
    })),
  },
});

function newUser(plan = 'complete') {
  const requester = { caller: { userId: randomUUID(), deviceId: randomUUID(), plan }, address: randomUUID() };
  const { userId } = requester.caller;
  return {
    ...requester,
    userId,
    async add(behaviour, data = {}) {
      const label = randomUUID();
      behaviours.set(label, behaviour);
      return scans.add(requester, { key: label, label, data });
    },
    first: async () => (await scans.list(requester.caller))[0],
    open: async () =>
      (await scans.findings(requester.caller))
        .filter(({ isResolved }) => !isResolved)
        .map(({ type }) => type)
        .sort(),
    alerts: () =>
      alerts
        .filter((each) => each.userId === userId)
        .sort((a, b) => a.sequence - b.sequence)
        .flatMap((each) => each.alerts),
    setPlan: (next, closed = false) =>
      service.resources.bus.publish({
        id: randomUUID(),
        type: 'account.changed',
        data: { userId, sequence: Date.now(), username: 'x', email: null, plan: next, closed },
      }),
  };
}

describe('a finding', () => {
  it('is raised once, resolves itself, and is new again if it comes back', async () => {
    const user = newUser();
    let keys = ['a', 'b'];
    const id = await user.add(() => [finds(...keys)]);
    expect((await user.first()).checks).toMatchObject([{ reason: 'It has not run yet.', checkedAt: null }]);
    const counts = [];
    for (keys of [['a', 'b'], ['a', 'b'], ['b'], ['a', 'b']])
      counts.push([(await scans.scanNow(user, id)).newIssues, await user.open()]);
    expect(counts).toEqual([
      [2, ['a', 'b']],
      [0, ['a', 'b']],
      [0, ['b']],
      [1, ['a', 'b']],
    ]);
    await scans.remove(user.userId, id);
    await expect
      .poll(() => user.alerts().map(({ active }) => active), SOON)
      .toEqual([true, true, false, true, false, false]);
    expect(user.alerts()[0].particulars).toEqual({
      severity: 'critical',
      description: 'a is wrong. Mend it.',
      path: '/social-media',
    });
  });

  it('outlasts a failure or a partial answer, with the last good result, and the scan is tried again', async () => {
    const user = newUser();
    let result = finds('a');
    const id = await user.add(() => [result]);
    await scans.scanNow(user, id);
    const [good] = (await user.first()).checks;
    result = { ...CHECK, failure: 'It is down.', retryInSeconds: 100 };
    expect(await scans.scanNow(user, id)).toMatchObject({ finished: true, checked: 0 });
    const { checks, scan } = await user.first();
    expect(checks[0]).toEqual({ ...good, reason: 'It is down.' });
    expect([scan.state, Math.round((Date.parse(scan.nextAt) - Date.now()) / 50_000)]).toEqual(['idle', 2]);
    result = { ...finds('b'), failure: 'One source is down.' };
    await scans.scanNow(user, id);
    expect(await user.open()).toEqual(['a', 'b']);
  });

  it('stays resolved by its user for as long as its cause lasts', async () => {
    const user = newUser();
    let keys = ['a'];
    const id = await user.add(() => [finds(...keys)]);
    await scans.scanNow(user, id);
    const [finding] = (await user.first()).findings;
    await expect(scans.resolve(randomUUID(), finding.id)).rejects.toMatchObject({ code: 'not-found' });
    await scans.resolve(user.userId, finding.id);
    const counts = [];
    for (keys of [['a'], [], ['a']]) counts.push((await scans.scanNow(user, id)).newIssues);
    expect(counts).toEqual([0, 0, 1]);
  });

  it('that its user has resolved is raised again if it gets worse', async () => {
    const [user, result] = [newUser(), finds('a')];
    result.answer.findings[0].severity = 'low';
    const id = await user.add(() => [result]);
    await scans.scanNow(user, id);
    await scans.resolve(user.userId, (await user.first()).findings[0].id);
    result.answer.findings[0].severity = 'high';
    expect((await scans.scanNow(user, id)).newIssues).toBe(1);
  });

  it('gets worse by a partial answer, but never milder', async () => {
    const [user, result] = [newUser(), { ...finds('a'), failure: 'One source is down.' }];
    const id = await user.add(() => [result]);
    const shown = [];
    for (const severity of ['medium', 'low', 'critical']) {
      result.answer.findings[0].severity = severity;
      await scans.scanNow(user, id);
      shown.push((await user.first()).findings[0].severity);
    }
    expect(shown).toEqual(['medium', 'medium', 'critical']);
  });

  it('is resolved in spite of a failure only if its evidence is withdrawn', async () => {
    const user = newUser();
    let result = finds('a', 'b');
    const id = await user.add(() => [result]);
    await scans.scanNow(user, id);
    result = { ...CHECK, failure: 'There is no source.', withdrawn: ['a'] };
    await scans.scanNow(user, id);
    expect(await user.open()).toEqual(['b']);
  });
});

describe('a scan', () => {
  it('shows its progress, and is tried again after an error', async () => {
    const user = newUser();
    let [tries, finish] = [0];
    const id = await user.add(async (job) => {
      if (++tries === 1) throw new Error('An expected failure');
      job.progress('Probing', 1, 3);
      await new Promise((resolve) => (finish = resolve));
      return [finds('a')];
    });
    await scans.change(user.userId, id, ({ queueScan }) => queueScan(user));
    await expect
      .poll(async () => (await user.first()).scan, SOON)
      .toMatchObject({ state: 'running', step: 'Probing', done: 1, total: 3 });
    finish();
    await expect.poll(user.open, SOON).toEqual(['a']);
    expect([tries, (await user.first()).scan.state]).toEqual([2, 'idle']);
  });

  it('stores nothing from a worker that has lost its job', async () => {
    const user = newUser();
    const waiting = [];
    const id = await user.add(() => new Promise((resolve) => waiting.push(resolve)));
    await scans.change(user.userId, id, ({ queueScan }) => queueScan(user));
    await expect.poll(() => waiting.length, SOON).toBe(1);
    await service.sql('update social.jobs set due_at = now(), lease = null where user_id = $1', [user.userId]);
    await expect.poll(() => waiting.length, SOON).toBe(2);
    waiting[0]([finds('stale')]);
    await sleep(300);
    waiting[1]([finds('fresh')]);
    await expect.poll(async () => (await user.first()).findings.map(({ type }) => type), SOON).toEqual(['fresh']);
  });

  it('says so when it has kept failing', async () => {
    const user = newUser();
    const id = await user.add(() => [finds('a')]);
    await scans.change(user.userId, id, async ({ trx, queueScan }) =>
      trx
        .updateTable('jobs')
        .set({ attempts: 5 })
        .where('id', '=', await queueScan(user))
        .execute(),
    );
    await expect
      .poll(user.first, SOON)
      .toMatchObject({ scan: { state: 'idle' }, checks: [{ reason: 'The scan kept failing on the server.' }] });
  });

  it('takes an address’s report when it comes late, but not one that is older or for another address', async () => {
    const user = newUser();
    const address = 'ada@example.test';
    const id = await user.add(() => [], { address });
    await scans.scanNow(user, id);
    const check = async () => (await user.first()).checks.find(({ name }) => name === ADDRESS_CHECK.name);
    await expect.poll(check, SOON).toMatchObject({ reason: expect.stringMatching(/has not answered yet/) });

    const breach = { key: 'shop', title: 'Shop', date: '2020', dataClasses: ['Names', 'Passwords'], sources: SOURCES };
    const at = (await databaseTime(replicas[0].db)).toISOString();
    const send = (breaches, more) =>
      service.resources.bus.publish({
        id: randomUUID(),
        type: 'address.reported',
        data: {
          userId: user.userId,
          service: 'social',
          subjectId: id,
          address,
          at,
          report: { sources: SOURCES, checkedAt: at, failure: null, breaches },
          ...more,
        },
      });
    await send([breach]);
    await send([], { at: new Date(Date.parse(at) - 1).toISOString() });
    await send([], { address: 'other@example.test' });
    await send([], { service: 'email-health' });
    await expect.poll(check, SOON).toMatchObject({ reason: null });
    await sleep(500);
    expect((await user.first()).findings).toMatchObject([
      {
        isResolved: false,
        severity: 'high',
        description: 'Listed in the Shop breach of 2020, according to The probe. It exposed passwords and names.',
      },
    ]);
    await scans.remove(user.userId, id);
    await expect
      .poll(() => wanted.filter(({ subjectId }) => subjectId === id).map((each) => each.address), SOON)
      .toEqual([address, null]);
  });
});

it('holds a plan’s limit in a race, and names the plan with more', async () => {
  const user = newUser('premium');
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => user.add(() => [])));
  expect(results.filter(({ value }) => value)).toHaveLength(2);
  expect(results.find(({ reason }) => reason).reason).toMatchObject({
    code: 'plan-required',
    details: { plan: 'complete' },
  });
});

it('runs each plan’s schedule once across replicas, for what the plan covers, and not for a closed account', async () => {
  const runs = {};
  const cases = [
    ['daily', 'complete', '25 hours', 20],
    ['too soon', 'complete', '23 hours', 1],
    ['downgraded', 'multi-device', '8 days', 3],
    ['weekly, too soon', 'multi-device', '6 days', 1],
    ['lapsed', 'none', '8 days', 1],
    ['closed', 'complete', '8 days', 1],
  ];
  const users = [];
  for (const [name, plan, age, count] of cases) {
    const user = newUser();
    for (let index = 0; index < count; index++) await user.add(() => ((runs[name] = (runs[name] ?? 0) + 1), []));
    await user.setPlan(plan, name === 'closed');
    await expect
      .poll(() => service.sql('select 1 from social.accounts where user_id = $1 and sequence > 0', [user.userId]), SOON)
      .toHaveLength(1);
    users.push([user.userId, age]);
  }
  for (const [userId, age] of users)
    await service.sql('update social.subjects set requested_at = now() - $2::interval where user_id = $1', [
      userId,
      age,
    ]);

  // A replica looks at the schedule as soon as it is ready, so these all look at once.
  const others = [
    await sampleService.build(service.resources),
    await sampleService.build(service.resources),
    await sampleService.build(service.resources),
  ];
  onTestFinished(() => Promise.all(others.map((app) => app.close())));
  await Promise.all(others.map((app) => app.ready()));
  await expect.poll(() => runs, SOON).toEqual({ daily: 20, downgraded: 2 });
  await expect.poll(() => service.sql(`select 1 from social.jobs where state <> 'failed'`), SOON).toEqual([]);
  expect(runs).toEqual({ daily: 20, downgraded: 2 });
});
