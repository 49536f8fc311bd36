import { randomUUID } from 'node:crypto';
import { databaseTime } from '@holdfast/scan-kit';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { socialService } from './index.ts';

const SOURCE = { name: 'A test list', url: null };
const BREACH = { key: 'shop', title: 'Shop', date: '2020', dataClasses: ['Credit cards'], sources: [SOURCE] };
const SOON = { timeout: 10_000 };
const [reports, wanted] = [[], []];
let service, userId, vaultId, lookUp;

beforeAll(async () => {
  service = await openTestService(socialService);
  const { bus, database } = service.resources;
  await bus.consume('test-alerts', 'alert.reported', async ({ data }) => void reports.push(data));
  // Stands in for `dark-web`.
  await bus.consume('test-addresses', 'address.wanted', async ({ data }) => {
    wanted.push(data);
    if (data.address === null) return;
    const at = (await databaseTime(database.schema('public'))).toISOString();
    const report = { sources: [SOURCE], checkedAt: at, failure: null, breaches: [], ...lookUp };
    await bus.publish({ id: randomUUID(), type: 'address.reported', data: { ...data, at, report } });
  });
});
beforeEach(() => {
  [userId, vaultId, lookUp] = [randomUUID(), randomUUID(), {}];
});
afterAll(() => service.close());

const call = (method, path, body, user = userId) =>
  service.call(method, `/api/social-media/${path}`, { body, userId: user, plan: 'premium' });
const tryConnect = (fields) => call('POST', 'connect', { platform: 'twitter', username: 'ada', ...fields });
const connect = async (fields) => (await tryConnect(fields)).body.id;
const account = async () => (await call('GET', 'accounts')).body[0];
const issues = async () => (await call('GET', 'issues')).body;
const openTypes = async () => (await issues()).flatMap(({ type, isResolved }) => (isResolved ? [] : type));
const scan = async (id) => (await call('POST', id ? `scan/${id}` : 'scan-all')).body;
const checkOf = async (name) => (await account()).checks.find((check) => check.name === name);

function activeAlerts() {
  const own = reports.filter((report) => report.userId === userId).sort((a, b) => a.sequence - b.sequence);
  const latest = new Map(own.flatMap(({ alerts }) => alerts).map((alert) => [alert.key, alert]));
  return [...latest.values()].filter(({ active }) => active);
}

async function judge(id, revision, facts = {}) {
  const sound = { strength: 'strong', isReused: false, exposedIn: null, pwnedCheckedAt: null, site: null };
  const verdict = { revision, password: facts && { ...sound, ...facts } };
  return (await call('PUT', `logins/${id}`, { vaultId, verdict })).body.newIssues;
}

const finding = (type, severity) => ({ key: 'one', type, severity, evidence: `Evidence of ${type}.` });
const told = (topic, ...findings) => ({ topic, isTold: true, summary: 'Read.', findings });
const archive = (id, day, ...topics) =>
  call('PUT', `accounts/${id}/archive`, { madeAt: day && `${day}T00:00:00.000Z`, topics });

it('connects an account unscanned, whatever risk the request claims', async () => {
  const { body } = await tryConnect({
    username: 'https://x.com/Ada_L?s=21',
    email: 'Ada@Example.test',
    vaultId,
    isConnected: false,
    riskLevel: 'low',
  });
  expect(body).toMatchObject({
    platform: 'twitter',
    username: 'Ada_L',
    email: 'ada@example.test',
    isConnected: true,
    riskLevel: 'unknown',
    lastScanned: null,
    scan: { state: 'idle', nextAt: null },
  });
  expect(body.checks.map(({ reason }) => reason)).toEqual(Array(6).fill('It has not run yet.'));
  expect((await call('GET', 'logins')).body).toEqual([
    { id: body.id, vaultId, verdict: null, domains: ['x.com', 'twitter.com'] },
  ]);
});

it('refuses a bad account, or the same one again, and names the cause', async () => {
  expect((await tryConnect({ platform: undefined, username: 'ada.lovelace' })).body.platform).toBe('facebook');
  for (const [fields, status, message] of [
    [{ platform: 'facebook', username: '@AdaLove.lace' }, 409, /already/],
    [{ username: 'instagram.com/ada' }, 400, /on Instagram, not Twitter/],
    [{ username: 'a' }, 400, /at least 2/],
    [{ email: 'ada@' }, 400, /valid email/],
    [{ platform: 'myspace' }, 400, /platform/i],
  ])
    expect(await tryConnect(fields)).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
  expect((await call('GET', 'accounts')).body).toHaveLength(1);
});

it('takes 25 accounts, even when more are sent at once', async () => {
  const answers = await Promise.all(Array.from({ length: 27 }, (_, index) => tryConnect({ username: `ada${index}` })));
  expect(answers.filter(({ status }) => status !== 200).map(({ body }) => body.message)).toEqual(
    Array(2).fill(expect.stringContaining('25 social media accounts')),
  );
});

it('leaves the risk unknown when there is nothing to check, and says what is missing', async () => {
  expect(await scan(await connect({ email: '' }))).toMatchObject({ finished: true, checked: 0, notChecked: 2 });
  const gaps = [{ name: 'login' }, { name: 'address' }];
  expect(await account()).toMatchObject({ riskLevel: 'unknown', lastScanned: null, checks: gaps, missingChecks: gaps });
});

it('calls the risk low only while the password and the address are both checked', async () => {
  const id = await connect({ vaultId, email: 'ada@example.test' });
  await judge(id, 1, { strength: 'medium' });
  expect(await account()).toMatchObject({ riskLevel: 'unknown', missingChecks: [{ name: 'breaches' }] });
  await scan(id);
  expect(await account()).toMatchObject({ riskLevel: 'low', missingChecks: [] });
  lookUp = { failure: 'The source is down.' };
  await scan(id);
  expect(await account()).toMatchObject({ riskLevel: 'unknown', missingChecks: [{ reason: 'The source is down.' }] });
});

it('raises an issue and its alert once, and resolves both when the password changes', async () => {
  const id = await connect({ vaultId, email: 'ada@example.test' });
  expect(await judge(id, 1, { exposedIn: 'common-passwords' })).toBe(1);
  expect(await judge(id, 2, { exposedIn: 'common-passwords' })).toBe(0);
  expect(await scan(id)).toMatchObject({ newIssues: 0, finished: true, checked: 4, notChecked: 2 });
  expect(await issues()).toMatchObject([
    {
      accountId: id,
      title: 'Compromised password',
      severity: 'high',
      findingSeverity: 'critical',
      link: `/vault?edit=${vaultId}`,
    },
  ]);
  expect(await account()).toMatchObject({ riskLevel: 'high', lastScanned: expect.any(String) });
  await expect.poll(activeAlerts, SOON).toMatchObject([{ kind: 'social_media', subject: 'Twitter @ada' }]);

  await judge(id, 3);
  expect(await issues()).toMatchObject([{ isResolved: true, resolvedBy: 'scan' }]);
  expect((await account()).riskLevel).toBe('low');
  await expect.poll(activeAlerts, SOON).toEqual([]);
});

it('keeps the risk through a stale verdict and a login that is gone', async () => {
  const id = await connect({ vaultId });
  await judge(id, 5, { isReused: true });
  await judge(id, 4);
  await judge(id, 6, null);
  expect(await openTypes()).toEqual(['reused_password']);
  expect((await account()).riskLevel).toBe('high');
  expect(await checkOf('password-reuse')).toMatchObject({
    reason: expect.stringContaining('gone'),
    result: 'Used elsewhere too.',
  });
});

it('counts a marked issue while it is found, undoes the mark, and does not pass it to another login', async () => {
  const id = await connect({ vaultId });
  await judge(id, 1, { strength: 'weak' });
  const [issue] = await issues();
  await call('POST', `resolve-issue/${issue.id}`);
  expect(await judge(id, 1, { strength: 'weak' })).toBe(0);
  expect(await issues()).toMatchObject([{ isResolved: true, resolvedBy: 'user', isCounted: true }]);
  expect((await account()).riskLevel).toBe('high');
  await call('POST', `reopen-issue/${issue.id}`);
  expect(await openTypes()).toEqual(['weak_password']);
  await call('POST', `resolve-issue/${issue.id}`);

  vaultId = randomUUID();
  expect((await call('PATCH', `accounts/${id}`, { vaultId })).body).toMatchObject({ vaultId, riskLevel: 'high' });
  expect(await judge(id, 2, { strength: 'weak' })).toBe(1);
  expect((await issues()).filter(({ isCounted }) => isCounted)).toMatchObject([{ isResolved: false }]);
});

it('keeps the risk of a login that is unlinked, until another is judged', async () => {
  const id = await connect({ vaultId });
  await judge(id, 1, { strength: 'weak' });
  expect((await call('PATCH', `accounts/${id}`, { vaultId: null })).body.riskLevel).toBe('high');
  expect(await openTypes()).toEqual(['weak_password']);
  vaultId = randomUUID();
  await judge(id, 2);
  expect(await openTypes()).toEqual([]);
});

it('counts new breaches over all accounts, and keeps them when the source fails', async () => {
  await connect({ email: 'ada@example.test' });
  await connect({ platform: 'tiktok', email: 'ada@example.test' });
  lookUp = { breaches: [BREACH] };
  expect(await scan()).toMatchObject({ newIssues: 2, finished: true, checked: 2, notChecked: 2 });
  expect((await scan()).newIssues).toBe(0);
  lookUp = { breaches: [BREACH], failure: 'The source is down.' };
  expect(await scan()).toMatchObject({ newIssues: 0, checked: 0, notChecked: 4 });
  expect((await account()).riskLevel).toBe('high');
  expect(await checkOf('breaches')).toMatchObject({ reason: 'The source is down.', result: 'In 1 known breach.' });
  lookUp = { checkedAt: null, failure: 'No source is set up.' };
  await scan();
  expect((await account()).riskLevel).toBe('high');
});

it('takes an address later, and counts what it found of the old one until the new one is looked up', async () => {
  const id = await connect({ vaultId });
  await scan(id);
  await call('PATCH', `accounts/${id}`, { email: 'old@example.test' });
  expect((await checkOf('breaches')).reason).toBe('It has not run yet.');
  lookUp = { breaches: [BREACH] };
  await scan(id);
  await call('PATCH', `accounts/${id}`, { email: 'OLD@example.test' });
  expect(await openTypes()).toEqual(['data_breach']);
  await expect.poll(activeAlerts, SOON).toHaveLength(1);

  expect((await call('PATCH', `accounts/${id}`, { email: null })).body.riskLevel).toBe('high');
  const { body } = await call('PATCH', `accounts/${id}`, { email: 'new@example.test' });
  expect(body).toMatchObject({ email: 'new@example.test', vaultId, riskLevel: 'high' });
  await expect.poll(() => wanted.findLast(({ subjectId }) => subjectId === id).address, SOON).toBeNull();
  lookUp = {};
  await scan(id);
  expect(await openTypes()).toEqual([]);
  await expect.poll(activeAlerts, SOON).toEqual([]);
});

it('keeps when a step was ticked, and scores nothing for it', async () => {
  const id = await connect();
  const tick = (step, isTicked) => call('PUT', `accounts/${id}/checklist`, { step, isTicked });
  for (const { step } of (await account()).checklist) await tick(step, true);
  const before = await account();
  expect(before).toMatchObject({ riskLevel: 'unknown', checklist: Array(5).fill({ tickedAt: expect.any(String) }) });
  await tick('second-factor', true);
  await tick('password', false);
  expect((await account()).checklist).toEqual(before.checklist.with(4, { step: 'password', tickedAt: null }));
});

it('takes archives in order, and resolves only what a newer one shows to be gone', async () => {
  const id = await connect();
  const first = [
    told('two-factor', finding('two_factor_off', 'high')),
    told('connected-apps', finding('stale_app', 'medium')),
  ];
  expect((await archive(id, '2024-03-01', ...first)).body).toEqual({ newIssues: 2 });
  expect((await archive(id, '2024-03-01', ...first)).body).toEqual({ newIssues: 0 });
  expect((await issues())[0]).toMatchObject({
    description: 'Evidence of two_factor_off.',
    link: 'https://x.com/settings/account/login_verification',
    sources: [{ name: 'Your Twitter archive' }],
    checkedAt: '2024-03-01T00:00:00.000Z',
  });
  expect(await scan(id)).toMatchObject({ checked: 0, notChecked: 2 });

  for (const [day, status, message] of [
    ['2024-02-01', 409, /from Feb 1, 2024, and is older than .* Mar 1, 2024/],
    [null, 409, /has no date/],
    ['0000-01-01', 409, /has no date/],
    ['2999-01-01', 400, /in the future/],
  ])
    expect(await archive(id, day, told('two-factor'))).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
  expect((await archive(id, '2024-09-01', told('two-factor'), told('two-factor'))).status).toBe(400);
  expect((await account()).riskLevel).toBe('high');

  const untold = { topic: 'connected-apps', isTold: false, summary: 'It has no list of apps.', findings: [] };
  await archive(id, '2024-04-01', told('two-factor'), untold);
  expect(await openTypes()).toEqual(['stale_app']);
  expect((await account()).riskLevel).toBe('medium');
  expect(await checkOf('archive-connected-apps')).toMatchObject({
    reason: 'It has no list of apps.',
    checkedAt: '2024-03-01T00:00:00.000Z',
  });
  await archive(id, '2024-05-01', { ...told('connected-apps', finding('powerful_app', 'medium')), isPartial: true });
  expect((await openTypes()).sort()).toEqual(['powerful_app', 'stale_app']);
});

it('does not call the risk low on an archive alone', async () => {
  const id = await connect({ platform: 'tiktok' });
  await archive(
    id,
    null,
    told('two-factor'),
    told('sign-ins'),
    told('public-profile', finding('public_profile', 'low')),
  );
  expect((await account()).riskLevel).toBe('unknown');
});

it('keeps a sign-in that a later archive plays down or leaves out, until it is marked', async () => {
  const id = await connect();
  await archive(id, '2024-03-01', told('sign-ins', finding('unfamiliar_sign_in', 'high')));
  await archive(id, '2024-04-01', told('sign-ins', finding('unfamiliar_sign_in', 'low')));
  await archive(id, '2024-05-01', told('sign-ins'));
  expect((await account()).riskLevel).toBe('high');
  await call('POST', `resolve-issue/${(await issues())[0].id}`);
  expect(await issues()).toMatchObject([{ isCounted: false }]);
  expect((await account()).riskLevel).toBe('unknown');
});

it('does not carry a mark over to a later sign-in from the same place', async () => {
  const id = await connect();
  const signIn = (evidence) => told('sign-ins', { ...finding('unfamiliar_sign_in', 'high'), evidence });
  await archive(id, '2024-03-01', signIn('On Feb 2.'));
  await call('POST', `resolve-issue/${(await issues())[0].id}`);
  await archive(id, '2024-03-02', signIn('On Feb 2.'));
  expect(await issues()).toMatchObject([{ isCounted: false }]);
  await archive(id, '2024-04-01', signIn('On Feb 2. The latest was on Mar 20.'));
  expect(await issues()).toMatchObject([{ isCounted: true, isResolved: false }]);
});

it('limits how many archives are reported in an hour', async () => {
  const id = await connect();
  for (let count = 0; count < 60; count++) expect((await archive(id, null)).status).toBe(200);
  expect((await archive(id, null)).status).toBe(429);
});

it('lets only its owner touch an account, and leaves nothing of one that is disconnected', async () => {
  const id = await connect();
  await archive(id, null, told('sign-ins', finding('unfamiliar_sign_in', 'medium')));
  await call('PUT', `accounts/${id}/checklist`, { step: 'privacy', isTicked: true });
  await expect.poll(activeAlerts, SOON).toHaveLength(1);
  for (const [method, path, body] of [
    ['POST', `scan/${id}`],
    ['POST', `disconnect/${id}`],
    ['POST', `resolve-issue/${(await issues())[0].id}`],
    ['POST', `reopen-issue/${(await issues())[0].id}`],
    ['PATCH', `accounts/${id}`, { email: null }],
    ['PUT', `accounts/${id}/checklist`, { step: 'privacy', isTicked: false }],
    ['PUT', `accounts/${id}/archive`, { madeAt: null, topics: [] }],
  ])
    expect((await call(method, path, body, randomUUID())).status, path).toBe(404);

  await call('POST', `disconnect/${id}`);
  expect(await account()).toBeUndefined();
  for (const table of ['ticks', 'archives', 'checks', 'findings'])
    expect(await service.sql(`select 1 from social.${table} where subject_id = $1`, [id])).toEqual([]);
  await expect.poll(activeAlerts, SOON).toEqual([]);
});
