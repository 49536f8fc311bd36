import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { WAIT } from '../testing/harness.ts';
import { CANVA, useDarkWeb, ZYNGA } from '../testing/use-dark-web.ts';
import { darkWebService } from './index.ts';
import doubtfulAnswers from './migrations/0005-doubtful-answers.ts';
import { analyticsSchema } from './sources/xposed-or-not.ts';

const { service, hibp, xon } = await useDarkWeb();
let user;

beforeEach(() => {
  user = service.newUser();
});

const check = async () => (await user.item()).checks[0];

describe('monitored items', () => {
  it('scans an item when it is added, and makes one finding of a breach that two sources know', async () => {
    hibp.accounts[user.email] = [CANVA];
    xon.accounts[user.email] = [{ ...CANVA, Name: 'Canva-2019', DataClasses: ['Names'] }, ZYNGA];
    const { body } = await user.add(` ${user.email.toUpperCase()} `);
    expect(body).toMatchObject({ monitoredData: user.email, dataType: 'email' });
    expect(await user.item()).toMatchObject({ status: 'breached', checks: [{ reason: null }] });
    expect(await user.breaches()).toMatchObject([
      {
        monitoringId: body.id,
        severity: 'high',
        breachSource: 'Canva',
        breachDate: '2019-05-24',
        description: expect.stringContaining('passwords, email addresses, and names'),
        sources: [{ name: 'Have I Been Pwned', url: 'https://haveibeenpwned.com' }, { name: 'XposedOrNot' }],
      },
      { severity: 'low', breachSource: 'Zynga', breachDate: '2019' },
    ]);
    expect([hibp.requests.length, xon.requests.length]).toEqual([1, 1]);
  });

  it('dates a report from the start of its look-up, so that it cannot pass for a later scan’s answer', async () => {
    hibp.latencyMs = 50;
    onTestFinished(() => void (hibp.latencyMs = 0));
    await user.add();
    const [{ tried_at }] = await service.sql('select tried_at from dark_web.checks');
    expect(tried_at.getTime()).toBeLessThanOrEqual(hibp.requests[0].at);
    await user.want(randomUUID(), user.email);
    await expect.poll(user.reports, WAIT).toHaveLength(1);
    expect(Date.parse(user.reports()[0].at)).toBeLessThanOrEqual(hibp.requests[1].at);
  });

  it('shows a scan as under way until its look-up has a result, even while mail is being asked', async () => {
    [service.mail.outcome, hibp.latencyMs] = [null, 2000];
    onTestFinished(() => void (hibp.latencyMs = 0));
    await user.add();
    expect([(await user.item()).scan.state, (await check()).reason]).toEqual(['waiting', 'It has not run yet.']);
    await service.publish('address.confirmation-handled', { ...user.links()[0], outcome: 'no-mail' });
    await expect.poll(user.item, WAIT).toMatchObject({ scan: { state: 'running', step: 'Searching breach records' } });
    await expect.poll(user.item, WAIT).toMatchObject({ scan: { state: 'idle' }, status: 'clear' });
  });

  it('says that a scan did not run when its look-up is given up', async () => {
    await user.add();
    await service.sql(
      `insert into dark_web.jobs (user_id, kind, key, data, attempts)
      select user_id, 'look-up', user_id || ' ' || key, jsonb_build_object('key', key, 'isScan', true), 5 from dark_web.subjects`,
    );
    await expect.poll(user.item, WAIT).toMatchObject({
      status: 'not_checked',
      scan: { state: 'idle' },
      checks: [{ reason: 'The scan kept failing on the server.' }],
    });
  });

  it('runs a scan that release 0.1 left in the queue', async () => {
    await user.add();
    hibp.accounts[user.email] = [CANVA];
    await service.sql(
      `with item as (update dark_web.subjects set requested_at = now() returning id, user_id)
      insert into dark_web.jobs (user_id, kind, key, data)
      select user_id, 'scan', id, jsonb_build_object('subjectId', id, 'round', 0) from item`,
    );
    const upgraded = await darkWebService.build(service.resources);
    onTestFinished(() => upgraded.close());
    await upgraded.ready();
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'breached' });
    await expect.poll(() => user.rows('jobs'), WAIT).toEqual([]);
  });

  it('keeps a breach dealt with, whichever source tells of it next, and counts only new ones', async () => {
    xon.accounts[user.email] = [{ ...CANVA, Name: 'Canva-2019' }];
    await user.add();
    const [{ id }] = await user.breaches();
    expect((await service.newUser().call('POST', `breaches/${id}/resolve`)).status).toBe(404);
    await user.call('POST', `breaches/${id}/resolve`);
    hibp.accounts[user.email] = [CANVA];
    expect(await user.scan()).toMatchObject({ newIssues: 0, message: 'Checked 1 item and found no new breaches.' });
    expect((await user.item()).status).toBe('dealt_with');
    expect((await service.newUser().call('POST', `breaches/${id}/reopen`)).status).toBe(404);
    for (const [action, status] of [
      ['reopen', 'breached'],
      ['reopen', 'breached'],
      ['resolve', 'dealt_with'],
    ]) {
      await user.call('POST', `breaches/${id}/${action}`);
      expect((await user.item()).status).toBe(status);
    }
    hibp.accounts[user.email] = [CANVA, ZYNGA];
    expect(await user.scan()).toMatchObject({ newIssues: 1, message: 'Checked 1 item and found 1 new breach.' });
    expect((await user.item()).status).toBe('breached');
  });

  it('normalises each type, refuses repeats and bad values, and keeps to the plan', async () => {
    user = service.newUser('multi-device');
    expect((await user.scan()).message).toBe('There is nothing to scan. Add an item first.');
    expect((await user.add('0044 (0)20 7946-0958', 'phone')).body.monitoredData).toBe('+442079460958');
    expect((await user.add('+44 20 7946 0958', 'phone')).status).toBe(409);
    expect((await user.add('@Ada_L', 'username')).body.monitoredData).toBe('ada_l');
    for (const [value, type, message] of [
      ['020 7946 0958', 'phone', /country code/],
      ['+44 20 79460 9581234', 'phone', /country code/],
      ['ada@example.test', 'username', /no @/],
      ['ada@example', 'email', /valid email/],
      ['ada@example.test,eve@example.test', 'email', /valid email/],
    ])
      expect(await user.add(value, type)).toMatchObject({
        status: 400,
        body: { message: expect.stringMatching(message) },
      });
    await user.add();
    expect(await user.add('fourth', 'username')).toMatchObject({ status: 403, body: { plan: 'complete' } });
    expect((await user.items()).map(({ status }) => status)).toEqual(['not_checked', 'not_checked', 'clear']);
    expect((await check()).reason).toMatch(/no breach source for phone numbers. Whoever runs it can add one/);
    expect(await user.rows('jobs')).toEqual([]);
    expect(hibp.requests).toHaveLength(1);
  });
});

describe('a failing source', () => {
  const NONSENSE = /sent an answer that Holdfast cannot use/;
  const FAULTS = [
    ['not found', NONSENSE],
    ['throttled', /slow down/],
    ['an outage', /out of service/],
    ['no answer', /did not answer in time/],
    ['a stalled answer', /did not answer in time/],
    ['a web page', NONSENSE],
    ['an empty answer', NONSENSE],
    ['an empty list', NONSENSE],
    ['another shape', NONSENSE],
    ['a cut-off answer', NONSENSE],
    ['a huge answer', /too large/],
    ['a redirect', /redirect/],
    ['a dropped connection', /could not be reached/],
  ];

  it.each(FAULTS)('leaves the last good result and the findings after %s', async (fault, reason) => {
    [hibp.accounts[user.email], xon.accounts[user.email]] = [[CANVA], [ZYNGA]];
    await user.add();
    const [before, findings] = [await check(), await user.breaches()];
    hibp.retryAfter = xon.retryAfter = 600;
    hibp.fault = xon.fault = fault;
    await user.scan();
    const after = await check();
    expect(after).toEqual({ ...before, result: 'In 2 known breaches.', reason: expect.stringMatching(/try again/) });
    for (const name of ['Have I Been Pwned', 'XposedOrNot'])
      expect(after.reason.split('. ').find((sentence) => sentence.startsWith(name))).toMatch(reason);
    expect(await user.breaches()).toEqual(findings);
    expect([...hibp.requests, ...xon.requests].filter(({ url }) => url === '/elsewhere')).toEqual([]);
  });

  it('is asked again later, without the source that answered', async () => {
    [hibp.accounts[user.email], xon.accounts[user.email], hibp.fault] = [[CANVA], [ZYNGA], 'an outage'];
    await user.add();
    expect(await user.breaches()).toMatchObject([{ breachSource: 'Zynga' }]);
    expect(Date.parse((await user.item()).scan.nextAt) - Date.now()).toBeLessThan(31_000);
    hibp.fault = undefined;
    await service.passTime(31);
    await expect.poll(check, WAIT).toMatchObject({ reason: null, result: 'In 2 known breaches.' });
    expect([hibp.requests.length, xon.requests.length]).toEqual([2, 1]);
  });

  it('names a refused key without showing it', async () => {
    const { key } = hibp;
    hibp.key = 'another';
    await user.add();
    hibp.key = key;
    expect(await user.item()).toMatchObject({ status: 'not_checked' });
    expect((await check()).reason).toMatch(/refused this server's key/);
    expect(JSON.stringify(await user.item())).not.toContain(key);
  });

  it('gives no result for a first look-up that only some sources answered, and says who said what', async () => {
    hibp.fault = 'an outage';
    await user.add();
    expect(await user.item()).toMatchObject({ status: 'not_checked', lastChecked: null });
    expect(await check()).toMatchObject({
      result: null,
      reason:
        'Have I Been Pwned is out of service. Holdfast will try again by itself. Nothing was found in XposedOrNot.',
    });
  });
});

describe('XposedOrNot', () => {
  const lookUp = async () => (await user.rows('look_ups')).find(({ source }) => source === 'xposedornot');

  it.each([
    ['hidden', /Privacy Shield/, null],
    ['no analytics', /cannot use/, expect.any(Date)],
    ['an internal failure', /cannot use/, expect.any(Date)],
  ])('has not cleared an address after a 404 that means %s', async (fault, reason, retryAt) => {
    xon.fault = fault;
    await user.add();
    expect(await user.item()).toMatchObject({
      status: 'not_checked',
      checks: [{ reason: expect.stringMatching(reason), result: null }],
    });
    expect((await lookUp()).retry_at).toEqual(retryAt);
  });

  it('is not sent an address that it would refuse, now or later', async () => {
    await user.add("o'brien@example.test");
    expect(await user.scan()).toMatchObject({ checked: 0, notChecked: 1 });
    expect((await check()).reason).toBe(
      'XposedOrNot cannot look this address up, because of a character in it. Nothing was found in Have I Been Pwned.',
    );
    expect([xon.requests, await user.rows('jobs')]).toEqual([[], []]);
  });

  it('keeps its breaches when only its plain check answers, and when the address is shielded', async () => {
    xon.accounts[user.email] = [CANVA];
    await user.add();
    const findings = await user.breaches();
    for (const [fault, reason] of [
      ['no analytics', null],
      ['hidden', expect.stringContaining('Privacy Shield')],
    ]) {
      xon.fault = fault;
      await user.scan();
      expect([(await check()).reason, await user.breaches()]).toEqual([reason, findings]);
    }
  });

  it('has not cleared an address whose summary names a site', () => {
    const answer = (site) => analyticsSchema.safeParse({ ExposedBreaches: null, BreachesSummary: { site } }).data;
    expect([answer(''), answer('Canva')]).toEqual([[], undefined]);
  });

  it.each([
    ['is asked again', 3600, /Privacy Shield/, 2],
    ['waits for a scan', 30 * 24 * 3600, /must be asked again/, 0],
  ])('loses a clean answer from before the upgrade, and %s', async (_, age, reason, calls) => {
    await user.want(randomUUID(), user.email, new Date(Date.now() - 1000));
    await user.add();
    expect((await user.item()).status).toBe('clear');
    await service.passTime(age);
    await service.sql('update dark_web.subjects set requested_at = null');
    Object.assign(xon, { fault: 'hidden', requests: [] });
    for (const statement of doubtfulAnswers) await service.sql(statement);
    await expect.poll(check, WAIT).toMatchObject({ reason: expect.stringMatching(reason), result: null });
    await expect.poll(() => user.reports().at(-1).report.checkedAt, WAIT).toBeNull();
    expect(xon.requests).toHaveLength(calls);
  });
});

describe('requests from other services', () => {
  it('answers each once, again after a retry, and forgets when the last is gone', async () => {
    const [social, health, at, address] = [randomUUID(), randomUUID(), new Date(), user.email.toUpperCase()];
    [hibp.accounts[user.email], hibp.fault] = [[CANVA], 'an outage'];
    await user.want(social, address, at);
    await user.want(social, address, at);
    await user.want(social, 'earlier@example.test', new Date(at - 1000));
    await expect.poll(user.reports, WAIT).toMatchObject([{ subjectId: social, address, report: { breaches: [] } }]);
    expect(Date.parse(user.reports()[0].at)).toBeGreaterThanOrEqual(at.getTime());
    hibp.fault = undefined;
    await service.passTime(31);
    await expect
      .poll(() => user.reports()[1]?.report, WAIT)
      .toMatchObject({ failure: null, breaches: [{ title: 'Canva' }] });
    expect(hibp.requests).toHaveLength(2);

    await user.want(health, user.email, new Date(), 'email-health');
    await expect.poll(() => user.reports().some(({ service }) => service === 'email-health'), WAIT).toBe(true);
    await user.add();
    await user.want(social, null);
    await user.call('DELETE', `monitoring/${(await user.item()).id}`);
    expect(await user.rows('look_ups')).toHaveLength(2);
    await user.want(health, null, new Date(), 'email-health');
    await user.want(social, address, at);
    await expect.poll(() => user.rows('look_ups'), WAIT).toEqual([]);
    await user.settled();
    expect(await user.rows('confirmations')).toEqual([]);
    expect(await user.rows('wants')).toMatchObject([{ address: null }, { address: null }]);
  });
});
