import { randomUUID } from 'node:crypto';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { answerAddresses, checkOf, newUser, NO_SOURCE } from '../testing/client.ts';
import { emailHealthService } from './index.ts';

const STRONG = { strength: 'strong', isReused: false, exposedIn: null, pwnedCheckedAt: null, site: null };
const reports = new Map();
const vaultId = randomUUID();
let service, user;

beforeAll(async () => {
  service = await openTestService(emailHealthService);
  await answerAddresses(service, (address) => reports.get(address) ?? NO_SOURCE);
});
beforeEach(() => {
  user = newUser(service);
});
afterAll(() => service.close());

const evaluate = (id, revision, password) =>
  user.call('PUT', `/logins/${id}`, { vaultId, verdict: { revision, password } });

it('keeps one spelling of an address, and says offline what it could not check', async () => {
  const { body } = await user.add(' Ada@BÜCHER.org ', { description: 'Work' });
  expect(body).toMatchObject({ email: 'ada@bücher.org', domain: 'xn--bcher-kva.org', description: 'Work' });
  expect(await user.add('ADA@xn--bcher-kva.org')).toMatchObject({ status: 409 });

  const account = await user.scanned(body.id);
  expect(account).toMatchObject({ healthScore: null, score: { lines: [], checksRun: 2, checksTotal: 14 } });
  expect(checkOf(account, 'dns-spf').reason).toMatch(/named no DNS resolver/);
  expect(checkOf(account, 'breaches').reason).toBe('No source is set up.');
  expect(checkOf(account, 'password-strength').reason).toBe('No vault login is linked yet.');
});

it.each([
  ...['', 'ada', 'ada@', 'ada@localhost', 'a@b@c.test', 'a b@c.test', 'a..b@c.test', 'a@127.0.0.1', 'a@c.test/x']
    .concat(
      'a@c.test:25',
      'a@-c.test',
      'a@c..test',
      'a\0@c.test',
      `${'a'.repeat(65)}@c.test`,
      `a@${'c'.repeat(64)}.test`,
    )
    .map((email) => [{ email }, /Please enter a valid email address/]),
  [{ email: 'ada@mail.corp' }, /^mail.corp is not a domain on the public internet/],
  [{ provider: ' ' }, /Provider is required/],
  [{ provider: 'x'.repeat(51) }, /at most 50/],
  [{ password: 'hunter2' }, /^(?!.*hunter2).*never sent/],
])('refuses %j', async (fields, message) => {
  const { status, body } = await user.add('ada@example.org', fields);
  expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  expect(await user.accounts()).toEqual([]);
});

it('scores the browser’s verdict, and never higher for a mark or because the login has gone', async () => {
  const sources = [{ name: 'A list', url: null }];
  reports.set('ada@gmail.com', { sources, checkedAt: new Date().toISOString(), failure: null, breaches: [] });
  const { id } = await user.scanned((await user.add('ada@gmail.com')).body.id);
  expect((await user.call('GET', '/logins')).body).toMatchObject([{ id, domains: ['google.com', 'gmail.com'] }]);
  await evaluate(id, 1, { ...STRONG, strength: 'weak', isReused: true });
  expect(await user.account(id)).toMatchObject({ healthScore: 50, vaultId });
  for (const issue of await user.issues()) await user.call('PATCH', `/issues/${issue.id}/resolve`);
  expect([(await user.account(id)).healthScore, await user.open()]).toEqual([50, []]);
  await evaluate(id, 2, null);
  expect((await user.account(id)).healthScore).toBe(50);
  await evaluate(id, 3, STRONG);
  expect((await user.account(id)).healthScore).toBe(100);
  expect(await user.issues()).toMatchObject([{ resolvedBy: 'scan' }, { resolvedBy: 'scan' }]);
  await evaluate(id, 4, null);
  expect((await user.account(id)).healthScore).toBe(79);
});

it('raises a breach once, and stops counting it while the user has marked it', async () => {
  const { id } = (await user.add('listed@example.org')).body;
  await user.scanned(id);
  const sources = [{ name: 'A list', url: null }];
  const breaches = [{ key: 'shop', title: 'Shop', date: '2020', dataClasses: ['Passwords'], sources }];
  reports.set('listed@example.org', { sources, checkedAt: new Date().toISOString(), failure: null, breaches });
  const check = async () => (await user.call('POST', `/accounts/${id}/check`)).body;
  expect(await check()).toMatchObject({ newIssues: 1, finished: true });
  const [issue] = await user.issues();
  expect(issue).toMatchObject({ accountId: id, issueType: 'data_breach', title: 'Address in the Shop breach' });
  expect((await user.account(id)).healthScore).toBe(75);

  await user.call('PATCH', `/issues/${issue.id}/resolve`);
  expect(await check()).toMatchObject({ newIssues: 0 });
  expect(await user.issues()).toMatchObject([{ isResolved: true, resolvedBy: 'user', resolvedAt: expect.any(String) }]);
  expect((await user.account(id)).healthScore).toBe(79);
  await user.call('PATCH', `/issues/${issue.id}/reopen`);
  expect([(await user.account(id)).healthScore, await user.open()]).toEqual([75, ['data_breach']]);
});

it('finds a disposable domain, and a mistyped one whoever claims it', async () => {
  await user.add('ada@inbox.mailinator.com');
  const { id } = (await user.add('ada@outlok.com')).body;
  expect(await user.issues()).toMatchObject([
    { issueType: 'disposable_domain', description: expect.stringMatching(/^mailinator\.com/) },
    { issueType: 'mistyped_domain', description: expect.stringContaining('of outlook.com') },
  ]);
  await user.call('PATCH', `/accounts/${id}`, { ownsDomain: true });
  await user.scanned(id);
  expect(await user.open()).toEqual(['disposable_domain', 'mistyped_domain']);
});

it('lets only its owner touch an account, and removes its issues with it', async () => {
  const { id } = (await user.add('ada@outlok.com')).body;
  const [issue] = await user.issues();
  const other = newUser(service);
  for (const request of [
    ['PATCH', `/accounts/${id}`, { ownsDomain: true }],
    ['POST', `/accounts/${id}/check`],
    ['PATCH', `/issues/${issue.id}/resolve`],
    ['PATCH', `/issues/${issue.id}/reopen`],
    ['DELETE', `/accounts/${id}`],
  ])
    expect((await other.call(...request)).status).toBe(404);
  expect(await user.open()).toEqual(['mistyped_domain']);
  await user.call('DELETE', `/accounts/${id}`);
  expect([await user.accounts(), await user.issues()]).toEqual([[], []]);
});

it('scans again when a day has passed', async () => {
  const { id } = (await user.add('daily@example.org')).body;
  const before = await user.scanned(id);
  await service.sql(`update email_health.subjects set requested_at = now() - interval '25 hours' where id = $1`, [id]);
  await expect
    .poll(async () => (await user.account(id)).lastChecked > before.lastChecked, { timeout: 30_000, interval: 500 })
    .toBe(true);
});

it('takes twenty accounts and no more', async () => {
  for (let count = 0; count < 20; count++) expect((await user.add(`n${count}@example.org`)).status).toBe(200);
  expect(await user.add('more@example.org')).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('20 email accounts') },
  });
});
