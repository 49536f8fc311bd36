import { randomUUID } from 'node:crypto';
import { HELD_BACK } from '@holdfast/contracts';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import {
  breach,
  openDarkWeb,
  startDirectoryServer,
  startHibpServer,
  startXposedOrNotServer,
  WAIT,
} from '../testing/harness.ts';

const [CANVA, ZYNGA] = [breach('Canva'), breach('Zynga', { DataClasses: ['Usernames'] })];
const [hibp, xon, directory] = [await startHibpServer(), await startXposedOrNotServer(), await startDirectoryServer()];
let service, user;

beforeAll(async () => {
  service = await openDarkWeb({ ...hibp.settings, ...xon.settings, ...directory.settings });
  expect([...hibp.requests, ...xon.requests, ...directory.requests]).toEqual([]);
});
beforeEach(async () => {
  for (const standIn of [hibp, xon, directory]) Object.assign(standIn, { fault: undefined, requests: [] });
  await service.reset();
  user = service.newUser();
});
afterAll(async () => {
  await service.close();
  for (const standIn of [hibp, xon, directory]) standIn.close();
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

  it('keeps a breach dealt with, whichever source tells of it next, and counts only new ones', async () => {
    xon.accounts[user.email] = [{ ...CANVA, Name: 'Canva-2019' }];
    await user.add();
    const [{ id }] = await user.breaches();
    expect((await service.newUser().call('POST', `breaches/${id}/resolve`)).status).toBe(404);
    await user.call('POST', `breaches/${id}/resolve`);
    hibp.accounts[user.email] = [CANVA];
    expect(await user.scan()).toMatchObject({ newIssues: 0, message: 'Checked 1 item and found no new breaches.' });
    expect((await user.item()).status).toBe('dealt_with');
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
    expect((await check()).reason).toMatch(/no breach source for phone numbers. Its operator can load/);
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

  it("tells XposedOrNot's two 404s apart", async () => {
    xon.accounts[user.email] = [CANVA];
    await user.add();
    const findings = await user.breaches();
    for (const [fault, reason] of [
      ['an internal failure', expect.stringMatching(NONSENSE)],
      ['no analytics', null],
    ]) {
      xon.fault = fault;
      await user.scan();
      expect([(await check()).reason, await user.breaches()]).toEqual([reason, findings]);
    }
    xon.fault = 'hidden';
    await user.scan();
    expect(await user.item()).toMatchObject({ status: 'clear' });
    expect(await user.breaches()).toMatchObject([{ resolvedBy: 'scan' }]);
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

describe('confirmation', () => {
  const confirm = ({ path }) =>
    service.call('POST', '/api/dark-web/confirmations/confirm', { body: { token: path.split('#')[1] } });
  const resend = () => user.call('POST', 'confirmations/resend', { address: user.email });

  it('looks nothing up while mail is silent', async () => {
    service.mail.outcome = null;
    await user.add();
    await expect.poll(async () => (await check()).reason, WAIT).toMatch(/mail service has not answered/);
    await service.publish('address.confirmation-handled', {
      userId: user.id,
      requestId: randomUUID(),
      outcome: 'no-mail',
    });
    await user.scan();
    expect([hibp.requests, xon.requests]).toEqual([[], []]);
    service.mail.outcome = 'no-mail';
    await service.publish('address.confirmation-handled', { ...user.links()[0], outcome: 'no-mail' });
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear' });
  });

  it('asks once for all services, and reports to all when the link is used', async () => {
    service.mail.outcome = 'sent';
    await user.add();
    await user.want(randomUUID(), user.email);
    expect(await user.scan()).toMatchObject({ checked: 0, notChecked: 1 });
    expect(await user.item()).toMatchObject({ status: 'unconfirmed', awaitsConfirmation: true });
    await expect.poll(() => user.reports().at(-1)?.report.failure, WAIT).toMatch(/^Waiting for the confirmation link/);
    expect([user.links().length, hibp.requests, xon.requests]).toEqual([1, [], []]);

    const [link] = user.links();
    expect((await user.rows('confirmations'))[0].token_hash.toString('base64url')).not.toBe(link.path.split('#')[1]);
    for (let click = 0; click < 2; click++) expect((await confirm(link)).body).toEqual({ address: user.email });
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear', awaitsConfirmation: false });
    await expect.poll(() => user.reports().at(-1).report.failure, WAIT).toBeNull();
    expect((await resend()).status).toBe(404);

    const other = service.newUser();
    await other.add(user.email);
    expect((await other.item()).status).toBe('unconfirmed');
  });

  it('starts asking once mail is set up, and replaces a link that has expired only on request', async () => {
    await user.add();
    service.mail.outcome = 'sent';
    await user.scan();
    expect([(await user.item()).status, hibp.requests.length]).toEqual(['unconfirmed', 1]);
    const expired = user.links().at(-1);
    await service.sql(`update dark_web.confirmations set asked_at = now() - interval '7 days 1 minute'`);
    await user.scan();
    expect([(await check()).reason, user.links().at(-1)]).toEqual([expect.stringMatching(/has expired/), expired]);
    expect((await confirm(expired)).body.message).toMatch(/has expired/);

    const statuses = [];
    for (let click = 0; click < 4; click++) statuses.push((await resend()).status);
    expect(statuses).toEqual([200, 200, 200, 429]);
    await expect.poll(user.links, WAIT).toHaveLength(5);
    expect((await confirm(expired)).status).toBe(404);
    expect((await confirm(user.links().at(-1))).status).toBe(200);
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear' });
  });
});

describe('approval, on a server without mail that others can reach', () => {
  const operator = (method, path, body) =>
    service.call(method, `/api/operator/look-ups${path}`, { operator: true, body });
  const listed = async (state = 'waiting') => (await operator('GET', `?state=${state}`)).body.approvals;
  const expectItem = (expected) => expect.poll(user.item, WAIT).toMatchObject(expected);
  const WAITING = { approval: 'waiting', checks: [{ reason: HELD_BACK.waiting }] };

  beforeEach(() => {
    user.isPrivate = false;
    hibp.accounts[user.email] = [CANVA];
  });

  it('holds back every service’s look-up until the operator approves it, for that user alone', async () => {
    await user.add();
    await user.want(randomUUID(), user.email);
    await expectItem({ ...WAITING, status: 'unconfirmed' });
    await expect.poll(() => user.reports().at(-1)?.report, WAIT).toMatchObject({ failure: HELD_BACK.waiting });
    const [asked, ...more] = await listed();
    expect([asked, more]).toMatchObject([{ userId: user.id, type: 'email', value: user.email }, []]);

    await operator('PUT', `/${asked.id}`, { state: 'refused' });
    await expectItem({ status: 'not_checked', approval: 'refused', checks: [{ reason: HELD_BACK.refused }] });
    expect([await listed(), hibp.requests, xon.requests]).toEqual([[], [], []]);

    await operator('PUT', `/${asked.id}`, { state: 'approved' });
    await expectItem({ status: 'breached', approval: null });
    await expect.poll(() => user.reports().at(-1).report.breaches, WAIT).toHaveLength(1);

    const { email } = user;
    user = Object.assign(service.newUser(), { isPrivate: false });
    await user.add(email);
    await expectItem({ ...WAITING, status: 'unconfirmed' });
    await user.call('DELETE', `monitoring/${(await user.item()).id}`);
    await expect.poll(listed, WAIT).toEqual([]);
  });

  it('keeps what release 0.1 found, and goes on once its user is at a private server', async () => {
    user.isPrivate = true;
    await user.add();
    await expectItem({ status: 'breached' });
    await user.settled();
    user.isPrivate = false;
    const found = await user.breaches();
    await service.sql('delete from dark_web.approvals');
    hibp.accounts[user.email] = [CANVA, ZYNGA];
    await user.scan();
    await expectItem(WAITING);
    expect([await user.breaches(), hibp.requests.length]).toEqual([found, 1]);

    user.isPrivate = true;
    await expectItem({ approval: null, checks: [{ reason: null, result: 'In 2 known breaches.' }] });
    // A scheduled scan, like this one, does not come from the server's own computer.
    user.isPrivate = false;
    const asked = hibp.requests.length;
    await user.scan();
    await expect.poll(() => hibp.requests.length, WAIT).toBeGreaterThan(asked);
    expect(await listed('local')).toHaveLength(1);
  });

  it('gives way to the owner’s link once mail is set up', async () => {
    await user.add();
    await expectItem(WAITING);
    service.mail.outcome = 'sent';
    await user.scan();
    await expectItem({ approval: null, awaitsConfirmation: true });
    expect([await listed(), hibp.requests]).toEqual([[], []]);
  });
});

describe('the lists of sites', () => {
  const get = async (path) => (await user.call('GET', path)).body;
  const LISTS = [
    ['catalogue', hibp, [{ domain: 'canva.example', title: 'Canva', date: '2019-05-24' }]],
    [
      'two-factor-sites',
      directory,
      [
        { domain: 'a.example', methods: ['totp'], documentation: 'https://a.example/2fa' },
        { domain: 'c.example', methods: ['sms'], documentation: null },
      ],
    ],
  ];

  beforeEach(() => {
    hibp.catalogue = [
      { ...CANVA, Domain: 'Canva.example' },
      ZYNGA,
      breach('Combo', { Domain: '' }),
      breach('Fake', { IsFabricated: true }),
      breach('Spam', { IsSpamList: true }),
    ];
    directory.sites = {
      'a.example': { methods: ['totp'], documentation: 'https://a.example/2fa' },
      'b.example': {},
      'c.example': { methods: ['sms'], documentation: 'javascript:alert(1)' },
    };
  });

  it.each(LISTS)('fetches the %s once a day, and keeps the last good copy', async (path, standIn, entries) => {
    const [good, ...others] = await Promise.all([get(path), get(path), get(path)]);
    expect(good).toMatchObject({ entries, failure: null, fetchedAt: expect.any(String) });
    await service.passTime(23 * 3600);
    expect([...others, await get(path)]).toEqual([good, good, good]);
    expect(standIn.requests).toHaveLength(1);
    expect(standIn.requests[0].headers).not.toHaveProperty('hibp-api-key');

    await service.passTime(3600);
    for (const fault of ['not found', 'a web page', 'an empty list', 'another shape', 'no answer']) {
      standIn.fault = fault;
      const [started, asked] = [performance.now(), standIn.requests.length];
      for (let again = 0; again < 2; again++)
        expect(await get(path), fault).toEqual({ ...good, failure: expect.any(String), canRetry: true });
      expect(performance.now() - started).toBeLessThan(4000);
      expect(standIn.requests).toHaveLength(asked + 1);
      await service.passTime(3);
    }

    Object.assign(standIn, { fault: 'throttled', retryAfter: 120 });
    await get(path);
    standIn.fault = undefined;
    await service.passTime(100);
    expect((await get(path)).failure).toMatch(/slow down/);
    await service.passTime(20);
    expect(await get(path)).toMatchObject({ entries, failure: null });
  });
});
