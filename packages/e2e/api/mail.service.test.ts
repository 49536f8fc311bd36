import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { accountRoutes, mailRoutes, workRoutesOf } from '@holdfast/contracts';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { newProfile, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { markProved } from '../support/operations.ts';
import { linkIn, startSmtpServer } from '../support/smtp-server.ts';

const WAIT = { timeout: 20_000 };
const SUPPORT = 'help@example.test';
const smtp = await startSmtpServer({ login: { user: 'holdfast@example.test', password: 'p@ss/w:rd#1' } });
const accepting = { ...smtp.refuse };
const server = useServer({
  SMTP_URL: smtp.url,
  HOLDFAST_SUPPORT_EMAIL: SUPPORT,
  HOLDFAST_MAIL_FROM: 'Our Vault <vault@example.test>',
  HOLDFAST_MAIL_DIGEST_SECONDS: '1',
});
let email;

beforeEach(async () => {
  email = `${randomUUID()}@example.test`;
  smtp.refuse = { ...accepting };
  await smtp.comeBack();
});
afterAll(() => smtp.close());

async function exportVault(to = email) {
  const [id, at] = [randomUUID(), new Date().toISOString()];
  const data = {
    userId: id,
    kind: 'exported',
    at,
    username: 'ada',
    email: to,
    device: null,
    address: null,
    detail: null,
  };
  await server.sql(`insert into mail.addresses (user_id, address, standing) values ($1, $2, 'verified')`, [id, to]);
  await server.bus.publish({ id, type: 'account.security-event', data });
  return id;
}

/** An email, with its job's attempts, next time and failure while it has one. */
const EMAIL_WITH_JOB = `select email.state, content, attempts, due_at, coalesce(failure, error) as failure
  from mail.letters as email left join mail.jobs as job on job.id = job_id where email.id = $1`;
const rowOf = async (id) => (await server.sql(EMAIL_WITH_JOB, [id]))[0];
const expectRow = (id, expected) => expect.poll(() => rowOf(id), WAIT).toMatchObject(expected);
async function retryNow() {
  await server.operator(workRoutesOf('mail').retryJobs, { body: {} });
}
const counts = async () => (await server.operator(mailRoutes.listMessages, { query: {} })).letters;

it('starts without connecting, and says that it sends emails', async () => {
  const status = await newProfile(server.url).api(mailRoutes.getMailStatus, {});
  expect(status).toEqual({ sendsLetters: true, supportEmail: SUPPORT });
  expect(smtp.connections).toBe(0);
});

/** Resolves to the address's emails, once it has `count` of them. */
async function received(count, to = email) {
  await expect.poll(() => smtp.emailsTo(to), WAIT).toHaveLength(count);
  return smtp.emailsTo(to);
}

const verify = (sent) =>
  newProfile(server.url).api(mailRoutes.verifyAddress, { body: { token: linkIn(sent).hash.slice(1) } });

async function verifiedAccount() {
  const device = await storedAccount(server.url, { email });
  await verify((await received(1))[0]);
  return device;
}

it('changes an address only after a fresh proof, tells the old one, and sends the new one only a link', async () => {
  const { profile, user } = await verifiedAccount();
  const next = `next-${email}`;
  const update = (body) => profile.api(accountRoutes.updateUser, { body });
  for (const to of [next, ''])
    await expect(update({ name: 'Eve', email: to })).rejects.toMatchObject({ code: 'proof-required' });
  expect(await update({ email })).toMatchObject({ email, name: null });

  await markProved(server, user);
  expect(await update({ email: next })).toMatchObject({ email: next });
  expect((await received(2))[1].text).toContain(`Detail: To ${next}`);
  const [link] = await received(1, next);
  expect(link.subject).toBe('Holdfast: Verify your email address');
  expect(link.text).not.toMatch(new RegExp(`@|${user.username}`));
});

it('mails a link that was written to a file before there was a mail server', async () => {
  const values = `($1, $2, 'unverified', 'filed')`;
  await server.sql(`insert into mail.addresses (user_id, address, standing, link) values ${values}`, [
    randomUUID(),
    email,
  ]);
  server.runChores(3_600_000);
  expect(await verify((await received(1))[0])).toEqual({ address: email });
});

it('tells of a real weak password without naming its item, and then keeps no copy', async () => {
  const device = await verifiedAccount();
  const itemId = await device.add('Marmalade Bank', { username: 'paddington', password: 'password1' });
  await device.sync();
  await device.health.report();
  const [, { from, subject, text }] = await received(2);
  expect(from.value).toEqual([{ name: 'Our Vault', address: 'vault@example.test' }]);
  expect(text).toContain('- Weak password');
  expect(text).toContain(`http://localhost:${new URL(server.url).port}/alerts`);
  expect(subject + text).not.toMatch(new RegExp(`marmalade|paddington|password1|${itemId}`, 'i'));
  await expect.poll(async () => JSON.stringify(await allRows(server.sql)), WAIT).not.toContain('- Weak password');
  expect(fs.existsSync(path.join(server.dataDir, 'letters'))).toBe(false);
});

it('delivers each email once after the mail server was down', async () => {
  await smtp.goDown();
  const ids = [await exportVault(), await exportVault()];
  for (const id of ids) await expectRow(id, { state: 'waiting', failure: expect.stringContaining('ECONNREFUSED') });
  expect(await counts()).toMatchObject({ waiting: 2, lastFailure: expect.stringContaining('ECONNREFUSED') });
  await smtp.comeBack();
  for (const id of ids) await expectRow(id, { state: 'sent', content: null, failure: null });
  const messageIds = smtp.emailsTo(email).map(({ messageId }) => messageId);
  expect(messageIds.sort()).toEqual(ids.map((id) => `<${id}@example.test>`).sort());
});

it.each([
  ['AUTH', '535 5.7.8'],
  ['RCPT', '530 5.7.0'],
  ['RCPT', '450 4.2.0'],
])('tries again after %s is answered with %s, and keeps only the codes', async (step, codes) => {
  smtp.refuse[step] = (value) => `${codes} Not with ${value}`;
  const id = await exportVault();
  await expectRow(id, { state: 'waiting', failure: expect.stringMatching(new RegExp(`${step} \\w+ with ${codes}$`)) });
  smtp.refuse = { ...accepting };
  await retryNow();
  await expectRow(id, { state: 'sent' });
  expect(smtp.emailsTo(email)).toHaveLength(1);
});

it('sends the same email, with the same Message-ID, on each attempt', async () => {
  const attempts = [];
  smtp.refuse.DATA = ({ raw }) => attempts.push(raw) === 1 && '451 4.3.0 Later';
  await expectRow(await exportVault(), { state: 'sent' });
  expect(attempts).toEqual([attempts[0], attempts[0]]);
});

it('stops an email whose recipient is refused for good, and no other', async () => {
  let refusals = 0;
  smtp.refuse.RCPT = (address) => address === 'gone@example.test' && ++refusals && '550 5.1.1 No such user';
  const [refused, sent] = [await exportVault('gone@example.test'), await exportVault()];
  await expectRow(refused, { state: 'refused', due_at: null, content: null });
  await expectRow(sent, { state: 'sent' });
  expect(await counts()).toMatchObject({ waiting: 0, refused: 1, lastFailure: expect.stringContaining('550 5.1.1') });
  expect(refusals).toBe(1);
});

it.each(['554 5.7.1 Relay access denied', '553 5.1.8 Sender rejected', '550 5.4.5 Daily quota'])(
  'keeps an email through %s',
  async (answer) => {
    smtp.refuse.RCPT = () => answer;
    const id = await exportVault();
    await expectRow(id, { state: 'waiting', failure: expect.stringContaining(answer.slice(0, 9)) });
    smtp.refuse.RCPT = () => undefined;
    await retryNow();
    await expectRow(id, { state: 'sent' });
  },
);

it('waits half an hour at most between attempts, and gives up after five days', async () => {
  await smtp.goDown();
  const id = await exportVault();
  await expectRow(id, { failure: expect.any(String) });
  const age = (days) =>
    server.sql(
      `with email as (update mail.letters set created_at = now() - $2::float8 * interval '1 day' where id = $1 returning job_id)
       update mail.jobs set attempts = 200, error = null, due_at = now(), state = 'retrying', lease = null
       where id = (select job_id from email)`,
      [id, days],
    );
  await age(4.9);
  await expectRow(id, { state: 'waiting', attempts: 201, failure: expect.any(String) });
  expect(Math.round(((await rowOf(id)).due_at - Date.now()) / 60_000)).toBe(30);
  await age(5.1);
  await expectRow(id, { state: 'expired', content: null });
  expect(await counts()).toMatchObject({ expired: 1 });
  expect(await server.operator(workRoutesOf('mail').getBacklog, {})).toMatchObject({ failedJobs: 0 });
});

it('lists the failing job of a visitor’s message without its text, and deletes it with the message', async () => {
  smtp.refuse.RCPT = (address) => `450 4.2.0 Not to ${address}`;
  const body = { name: 'Ada', email, subject: 'Marmalade', message: 'Marmalade' };
  await newProfile(server.url).api(mailRoutes.sendContactMessage, { body });
  const failing = async () => (await server.operator(workRoutesOf('mail').listTroubledJobs, {})).jobs;
  const error = 'The mail server answered RCPT TO with 450 4.2.0';
  await expect.poll(failing, WAIT).toMatchObject([{ kind: 'send-email', userId: null, error }]);
  expect(JSON.stringify(await server.sql('select * from mail.jobs'))).not.toMatch(/Marmalade|@/);

  const [{ id }] = (await server.operator(mailRoutes.listMessages, { query: {} })).messages;
  const postpone = `update mail.jobs set due_at = now() + interval '1 hour' where state = 'retrying' returning 1`;
  await expect.poll(() => server.sql(postpone), WAIT).toHaveLength(1);
  await server.operator(mailRoutes.deleteMessage, { params: { id } });
  expect(await failing()).toEqual([]);
});

it.each([
  'Ada\r\nBcc: extra@example.test\r\n\r\nMore',
  'Ada\nCc: extra@example.test\rX-Extra: 1',
  'Lovelace, "Ada" <extra@example.test>, b@example.test; \\',
  'Zoë 李 🔑, <b>extra@example.test</b>',
  'Ada\r\n.\r\nMAIL FROM:<a@example.test>\r.\rRCPT TO:<extra@example.test>',
  '=?utf-8?Q?Ada=0D=0ABcc:_extra@example.test?=',
])('forwards %j as text, with no more headers or recipients', async (text) => {
  const before = smtp.emails.length;
  const body = { name: text, email, subject: text, message: text };
  const answer = await newProfile(server.url).api(mailRoutes.sendContactMessage, { body });
  expect(answer).toEqual({ success: true, message: expect.stringContaining('on its way to support') });
  const [{ id }] = (await server.operator(mailRoutes.listMessages, { query: {} })).messages;
  expect(await server.operator(mailRoutes.getMessage, { params: { id } })).toMatchObject({ ...body, account: null });
  await expectRow(id, { state: 'sent' });

  const [sent, ...more] = smtp.emails.slice(before);
  const flattened = text.replace(/[\r\n]+/g, ' ').replace('=?', '= ?');
  expect(more).toEqual([]);
  expect(sent.recipients).toEqual([SUPPORT]);
  expect(sent.headerLines.map(({ key }) => key).sort()).toEqual([
    ...['auto-submitted', 'content-transfer-encoding', 'content-type', 'date', 'from'],
    ...['message-id', 'mime-version', 'reply-to', 'subject', 'to'],
  ]);
  expect(sent.replyTo.value).toEqual([{ name: flattened, address: email }]);
  expect(sent.subject).toBe(`Holdfast contact: ${flattened}`);
  expect(sent.text).toContain(`They wrote:\n\n${text.replace(/\r\n?/g, '\n')}\n`);
});
