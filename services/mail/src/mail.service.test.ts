// With no mail server. Delivery by SMTP is tested in packages/e2e.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { openTestService } from '@holdfast/service-kit/testing';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { mailService } from './index.ts';
import addressesMigration from './migrations/0003-addresses.ts';
import { securityLetter } from './security-letters.ts';

const WAIT = { timeout: 15_000 };
const ALL_ON = { emailNotifications: true, securityAlerts: true, dataBreachNotifications: true };
const CONTACT = { name: 'Ada', email: 'ada@example.test', subject: 'Help', message: 'It broke.' };
let service, folder, userId, email, address;

beforeAll(async () => {
  service = await openTestService(mailService, {
    PUBLIC_URL: 'https://vault.example.test',
    HOLDFAST_SUPPORT_EMAIL: 'help@example.test',
  });
  folder = path.join(service.resources.settings.dataDir, 'letters');
});
beforeEach(async () => {
  [userId, address] = [randomUUID(), randomUUID()];
  email = `${userId}@example.test`;
  await trust();
});
afterAll(() => service.close());

const call = (method, url, options) => service.call(method, url, { userId, address, ...options });
const operator = (method, url) => service.call(method, `/api/operator/messages${url}`, { operator: true });
const choose = (change) => call('PUT', '/api/notifications', { body: { ...ALL_ON, ...change } });
const contact = (change, options) => call('POST', '/api/contact', { body: { ...CONTACT, ...change }, ...options });
const rows = (table, user = userId) => service.sql(`select * from mail.${table} where user_id = $1`, [user]);
const filesOf = (user) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []).filter((name) => name.startsWith(user));

/** As if its link had been used, with no letter to show for it. */
const trust = (user = userId, to = email, standing = 'verified') =>
  service.sql(
    `insert into mail.addresses (user_id, address, standing) values ($1, $2, $3)
     on conflict (user_id, address) do update set standing = $3`,
    [user, to, standing],
  );

/** Resolves once the event has been handled, which a later one of its type for someone else shows. */
async function publish(type, data, id = randomUUID()) {
  const witness = randomUUID();
  const [table, witnessed] = {
    'account.changed': ['accounts', { email: null }],
    'account.security-event': ['letters', { kind: 'exported', email: `${witness}@example.test` }],
    'alerts.raised': ['findings', { alerts: [{ kind: 'weak_password', count: 1 }] }],
  }[type];
  const { bus } = service.resources;
  await trust(witness, `${witness}@example.test`);
  await bus.publish({ id, type, data: { userId, ...data } });
  await bus.publish({ id: randomUUID(), type, data: { ...data, ...witnessed, userId: witness } });
  await expect.poll(() => rows(table, witness), WAIT).toHaveLength(1);
}

const announce = (more) =>
  publish('account.changed', { sequence: 1, username: 'ada', email, plan: 'complete', closed: false, ...more });
const raise = (counts, id) =>
  publish('alerts.raised', { alerts: Object.entries(counts).map(([kind, count]) => ({ kind, count })) }, id);

function happen(kind, more, id) {
  const facts = { at: '2031-03-04T05:06:07.000Z', username: 'ada', device: 'Firefox on Linux', address: '192.0.2.7' };
  return publish('account.security-event', { kind, email, detail: null, ...facts, ...more }, id);
}

/** The user's letters, the oldest first, once none is waiting. */
async function letters() {
  await expect.poll(async () => (await rows('letters')).some(({ state }) => state === 'waiting'), WAIT).toBe(false);
  const sent = (await rows('letters'))
    .filter(({ state }) => state === 'sent')
    .sort((a, b) => a.created_at - b.created_at);
  expect(filesOf(userId)).toHaveLength(sent.length);
  return Promise.all(sent.map(({ id }) => simpleParser(fs.readFileSync(path.join(folder, `${userId}.${id}.eml`)))));
}

const subjects = async () => (await letters()).map(({ subject }) => subject);

async function passDigestTime() {
  await service.sql(`update mail.findings set raised_at = raised_at - interval '10 minutes' where user_id = $1`, [
    userId,
  ]);
  await expect.poll(async () => (await rows('findings')).every(({ gathered }) => gathered), WAIT).toBe(true);
}

describe('a security letter', () => {
  it('says what, when, which device and from where, in a private file, once, and on any plan', async () => {
    const id = randomUUID();
    await announce({ plan: 'none' });
    await happen('new-device', {}, id);
    await letters();
    await happen('new-device', {}, id);
    const [letter, ...more] = await letters();
    expect(more).toEqual([]);
    expect(letter).toMatchObject({
      subject: 'Holdfast: Signed in on a new device',
      messageId: `<${id}@vault.example.test>`,
      from: { value: [{ name: 'Holdfast', address: 'holdfast@vault.example.test' }] },
      to: { text: email },
      html: false,
    });
    expect(letter.text).toContain('Device: Firefox on Linux\nWhen: Tue, 04 Mar 2031 05:06 UTC\nIP address: 192.0.2.7');
    expect(letter.text).toContain('https://vault.example.test/secure-account');
    expect(fs.statSync(path.join(folder, filesOf(userId)[0])).mode & 0o777).toBe(0o600);
    expect(await rows('letters')).toMatchObject([{ state: 'sent', content: null }]);
  });

  it('is not sent for an event that is only logged or unknown, or without an address', async () => {
    for (const kind of ['signed-in', 'from-a-later-version', 'constructor']) await happen(kind);
    await happen('exported', { email: null });
    expect(await letters()).toEqual([]);
  });

  it('goes to the address in its event, and keeps a name on one line', async () => {
    await trust(userId, 'new@example.test');
    await announce({ email: 'new@example.test' });
    await happen('email-changed', { device: 'Phone\r\nIP address: 192.0.2.99' });
    const [{ to, text }] = await letters();
    expect(to.text).toBe(email);
    expect(text.match(/^IP address: .*/gm)).toEqual(['IP address: 192.0.2.7']);
  });

  it('is limited to five a day for an inbox, which leaves room for other kinds and the next day', async () => {
    const spellings = [email, email.toUpperCase(), ...[1, 2, 3, 4].map((tag) => email.replace('@', `+${tag}@`))];
    for (const spelling of spellings) {
      await trust(userId, spelling);
      await happen('new-device', { email: spelling });
    }
    const stranger = randomUUID();
    await trust(stranger, email, 'inherited');
    await happen('new-device', { userId: stranger });
    expect(await rows('letters', stranger)).toMatchObject([{ state: 'capped', content: null }]);
    expect((await letters()).map(({ text }) => text.includes('the limit'))).toEqual([false, false, false, false, true]);

    await happen('password-changed');
    expect((await subjects()).at(-1)).toBe('Holdfast: Master password changed');
    await service.sql(`update mail.letters set created_at = created_at - interval '1 day' where user_id = $1`, [
      userId,
    ]);
    await happen('new-device');
    expect(await letters()).toHaveLength(7);
  });

  it.each(['verified', 'inherited'])(
    'to an address that is %s cannot be used up by another account',
    async (standing) => {
      const decoy = { userId: randomUUID(), email: email.replace('@', '+x@') };
      await trust(userId, email, standing);
      await trust(decoy.userId, decoy.email, 'inherited');
      // Only an address that is not verified has to have come first.
      for (const account of standing === 'verified' ? [decoy, {}] : [{}, decoy]) await announce(account);
      for (let count = 0; count < 6; count++) await happen('new-device', decoy);
      await happen('new-device');
      expect(await letters()).toHaveLength(1);
    },
  );

  it('cannot be used up by letters to the account’s other addresses', async () => {
    const other = `other-${email}`;
    await trust(userId, other);
    for (let count = 0; count < 6; count++) await happen('exported', { email: other });
    await happen('exported');
    expect((await letters()).map(({ to }) => to.text)).toEqual([...Array(5).fill(other), email]);
  });

  it.each([
    ['recovery-started', '/secure-account'],
    ['securing-given-up', '/secure-account'],
    ['password-changed', '/auth'],
    ['account-secured', '/contact'],
  ])('leads from %s to %s', (kind, page) => {
    const data = { kind, email, at: new Date().toISOString() };
    expect(securityLetter({ id: randomUUID(), data }).step.path).toBe(page);
  });

  it('is sent if it happened before its toggle was turned off', async () => {
    const at = new Date().toISOString();
    await choose({ securityAlerts: false });
    await happen('password-changed', { at });
    await happen('exported');
    expect(await subjects()).toEqual(['Holdfast: Master password changed']);
  });
});

describe('a new address', () => {
  const CHOSEN = { username: 'chosen.example', device: 'chosen device', detail: 'To chosen@example.test' };
  const VERIFY = 'Holdfast: Verify your email address';
  const standing = async () => (await call('GET', '/api/mail/address')).body;
  const resend = () => call('POST', '/api/mail/address/resend');
  const verify = ({ text }) =>
    service.call('POST', '/api/mail/address/verify', { body: { token: /\/account#([\w-]{43})$/m.exec(text)[1] } });
  const states = async (user) => (await rows('letters', user)).map(({ state }) => state).sort();

  beforeEach(() => service.sql('delete from mail.addresses where user_id = $1', [userId]));

  it('gets one link in Holdfast’s own words, and nothing else until that is used', async () => {
    for (const sequence of [1, 2]) await announce({ ...CHOSEN, sequence });
    await happen('exported');
    await raise({ weak_password: 1 });
    await passDigestTime();
    await choose({ securityAlerts: false });
    await choose({});
    const [link, ...more] = await letters();
    expect([link.subject, more]).toEqual([VERIFY, []]);
    expect(link.text).not.toMatch(/chosen|@/);
    expect(await standing()).toEqual({ address: email, standing: 'unverified', link: 'sent' });

    for (let click = 0; click < 2; click++) expect((await verify(link)).body).toEqual({ address: email });
    expect(await standing()).toEqual({ address: email, standing: 'verified', link: null });
    expect((await resend()).body.message).toMatch(/verified already/);
    await happen('exported', CHOSEN);
    expect((await letters())[1].text).toContain('Account: chosen.example');
  });

  it('can have its link replaced, which a refusal leaves working', async () => {
    await announce();
    await service.sql(`update mail.addresses set asked_at = now() - interval '8 days' where user_id = $1`, [userId]);
    const [first] = await letters();
    expect([(await standing()).link, (await verify(first)).status]).toEqual(['expired', 409]);
    const statuses = [];
    for (let click = 0; click < 5; click++) statuses.push((await resend()).status);
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
    expect([(await verify(first)).status, (await verify((await letters()).at(-1))).status]).toEqual([404, 200]);
  });

  it('is one of five a day that an account can write to, and the owner still hears of the change', async () => {
    await trust();
    for (let sequence = 1; sequence <= 8; sequence++) await announce({ sequence, email: `${sequence}-${email}` });
    expect((await states()).filter((state) => state !== 'capped')).toHaveLength(5);
    expect(await standing()).toMatchObject({ address: `8-${email}`, link: 'capped' });
    await happen('email-changed');
    expect((await letters()).at(-1)).toMatchObject({ subject: 'Holdfast: Email address changed', to: { text: email } });
  });

  it('gets five links a day from all accounts together, however it is spelt', async () => {
    const users = Array.from({ length: 6 }, () => randomUUID());
    for (const [at, user] of users.entries())
      await announce({ userId: user, email: `${userId.slice(0, at + 1)}.${userId.slice(at + 1)}+${at}@Gmail.com` });
    expect((await Promise.all(users.map(states))).map(([state]) => state === 'capped').indexOf(true)).toBe(5);
  });

  it('gets nothing more once it is removed, and its link stops working', async () => {
    await announce();
    const [link] = await letters();
    await service.sql(
      `insert into mail.letters (id, user_id, kind, mailbox, state, content, due_at)
       values (gen_random_uuid(), $1, 'address-verification', $2, 'waiting', '{}', now() + interval '1 hour')`,
      [userId, email],
    );
    await announce({ sequence: 3, email: null });
    await announce({ sequence: 2 });
    expect([(await verify(link)).status, (await resend()).status]).toEqual([404, 409]);
    expect([await states(), (await standing()).address]).toEqual([['sent', 'withdrawn'], null]);
  });

  it('is not asked of an account from release 0.1, whose letters go on without any user’s text', async () => {
    await service.sql(`insert into mail.accounts values ($1, 1, 'chosen', $2, 'complete', false)`, [userId, email]);
    await service.sql(`${addressesMigration.at(-1)} and user_id = $1`, [userId]);
    await announce({ ...CHOSEN, sequence: 2 });
    await happen('email-changed', { ...CHOSEN, address: 'chosen.example' });
    await raise({ weak_password: 1 });
    await passDigestTime();
    await choose({ securityAlerts: false });
    const sent = await letters();
    expect(sent.map(({ subject }) => subject.replace('Holdfast: ', ''))).toEqual([
      'Email address changed',
      '1 new security alert',
      'Security letters turned off',
    ]);
    expect(sent.map(({ text }) => text).join()).not.toContain('chosen');

    await resend();
    await verify((await letters()).at(-1));
    expect((await standing()).standing).toBe('verified');
  });
});

describe('a digest', () => {
  it('gathers a burst into one letter of counts, the worst first, and counts no event twice', async () => {
    const id = randomUUID();
    await raise({ weak_password: 2, recovery_missed: 1, from_a_later_version: 1 }, id);
    await raise({ weak_password: 2 }, id);
    await raise({ weak_password: 3, compromised_password: 1 });
    await announce();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(await letters()).toEqual([]);
    await passDigestTime();
    await raise({ weak_password: 2 }, id);
    await passDigestTime();
    const [letter, ...more] = await letters();
    expect(more).toEqual([]);
    expect(letter.subject).toBe('Holdfast: 6 new security alerts, with news of a leak');
    expect(letter.text.match(/^- .*/gm)).toEqual(['- Password found in a leak', '- 5 passwords are weak']);
  });

  it.each([{ plan: 'multi-device' }, { closed: true }, { email: null }])('is not sent to %j', async (change) => {
    await announce({ sequence: 2, ...change });
    await announce({ sequence: 1 });
    await raise({ compromised_password: 1 });
    await passDigestTime();
    expect(await letters()).toEqual([]);
  });
});

describe('the toggles', () => {
  it('start on, and are each user’s own', async () => {
    await choose({ securityAlerts: false });
    expect((await call('GET', '/api/notifications')).body).toEqual({ ...ALL_ON, securityAlerts: false });
    expect((await call('GET', '/api/notifications', { userId: randomUUID() })).body).toEqual(ALL_ON);
    expect((await choose({ securityAlerts: 'no' })).body).toMatchObject({ field: 'securityAlerts' });
  });

  it.each([
    ['emailNotifications', ['Security letters turned off']],
    ['securityAlerts', ['Security letters turned off', '1 new security alert, with news of a leak']],
    ['dataBreachNotifications', ['Vault exported', '2 new security alerts']],
  ])('with %s off, let through only %j', async (name, expected) => {
    await announce();
    await choose({ [name]: false });
    await choose({ [name]: false });
    await happen('exported');
    await raise({ weak_password: 2, compromised_password: 1 });
    await passDigestTime();
    expect(await subjects()).toEqual(expected.map((subject) => `Holdfast: ${subject}`));
  });
});

describe('a contact message', () => {
  it('is saved with its account, and deleted with its file', async () => {
    await announce();
    expect((await contact()).body).toEqual({ success: true, message: expect.stringMatching(/saved for the operator/) });
    expect((await letters())[0].text).toContain('Signed in: yes, as ada');
    const [{ id }] = await rows('messages');
    expect((await operator('GET', `/${id}`)).body).toMatchObject({ ...CONTACT, account: { username: 'ada' } });
    expect((await call('DELETE', `/api/operator/messages/${id}`)).body.code).toBe('operator-only');
    await operator('DELETE', `/${id}`);
    expect([await rows('messages'), await rows('letters'), filesOf(userId)]).toEqual([[], [], []]);
    expect((await operator('DELETE', `/${id}`)).status).toBe(404);
  });

  it.each([
    [{ name: ' \n' }, 'Name is required'],
    [{ email: 'a@example.test, b@example.test' }, 'Please enter a valid email'],
    [{ email: 'a@example.test\r\nBcc: b@example.test' }, 'Please enter a valid email'],
    [{ subject: 'a\0b' }, 'Subject has a character that is not text'],
    [{ message: 'half \ud83d' }, 'Message has a character that is not text'],
    [{ message: 'x'.repeat(10_001) }, 'Message must be at most 10,000 characters'],
  ])('is refused with its cause, case %#', async (change, cause) => {
    expect(await contact(change)).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
    expect(await rows('messages')).toEqual([]);
  });

  it('is limited by account, and by address', async () => {
    async function statuses(count, options) {
      const answers = await Promise.all(Array.from({ length: count }, () => contact({}, options())));
      return answers.map(({ status }) => status).sort();
    }
    expect(await statuses(6, () => ({ address: randomUUID() }))).toEqual([...Array(5).fill(200), 429]);
    expect(await statuses(11, () => ({ userId: undefined }))).toEqual([...Array(10).fill(200), 429]);
    expect(await letters()).toHaveLength(5);
  });

  it('is listed a page at a time, the newest first', async () => {
    await service.sql(`insert into mail.messages (name, email, subject, message, received_at)
      select 'Ada', 'ada@example.test', n, 'Text', now() + n * interval '1 minute' from generate_series(1, 51) n`);
    const page = async (number) =>
      (await operator('GET', `?page=${number}`)).body.messages.map(({ subject }) => subject);
    expect(await page(1)).toEqual(Array.from({ length: 50 }, (_, index) => String(51 - index)));
    expect((await page(2))[0]).toBe('1');
  });
});

it('erases a user’s rows and files, and nobody else’s', async () => {
  const other = randomUUID();
  await announce();
  await choose({ dataBreachNotifications: false });
  await raise({ weak_password: 1 });
  await contact();
  await trust(other, 'other@example.test');
  await happen('closed', { userId: other, email: 'other@example.test' });
  await happen('closed');
  expect(await letters()).toHaveLength(2);
  const tables = ['accounts', 'notifications', 'letters', 'findings', 'messages', 'addresses'];
  const counts = () => Promise.all(tables.map(async (table) => (await rows(table)).length));
  expect(await counts()).toEqual([1, 1, 2, 1, 1, 1]);

  await service.resources.bus.publish({ id: randomUUID(), type: 'account.erased', data: { userId } });
  await expect.poll(counts, WAIT).toEqual([0, 0, 0, 0, 0, 0]);
  await happen('exported');
  expect([await rows('letters'), filesOf(userId)]).toEqual([[], []]);
  expect(filesOf(other)).toHaveLength(1);
});

it('forgets a letter and its file after 30 days', async () => {
  await happen('exported');
  await happen('closed');
  await letters();
  await service.sql(
    `update mail.letters set created_at = now() - interval '31 days' where user_id = $1 and kind = 'exported'`,
    [userId],
  );
  const restarted = await mailService.build(service.resources);
  await vi.waitFor(async () => expect(await subjects()).toEqual(['Holdfast: Account closed']), WAIT);
  await restarted.close();
});
