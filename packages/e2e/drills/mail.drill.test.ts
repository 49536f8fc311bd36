import { mailRoutes } from '@holdfast/contracts';
import { freePort, query } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { newAccount, newProfile } from '../support/client.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { holdfast, startStack } from '../support/stack.ts';

const WAIT = { timeout: 60_000 };
const SUPPORT = 'help@example.test';
const LOGIN = { user: 'holdfast', password: 'smtp-password-7f3a' };

async function startWithMail(mode) {
  const smtp = await startSmtpServer({ login: LOGIN });
  onTestFinished(() => smtp.close());
  const stack = await startStack(
    mode,
    { SMTP_URL: smtp.url, HOLDFAST_SUPPORT_EMAIL: SUPPORT },
    { services: ['account', 'mail'] },
  );
  onTestFinished(() => stack.remove());
  return { smtp, stack };
}

const write = ({ api }, more) =>
  api(mailRoutes.sendContactMessage, {
    body: { name: 'Ada', email: 'ada@example.test', subject: 'Help', message: 'It broke.', ...more },
  });

it(
  'sends each email once from two replicas, after a crash while the mail server was down',
  { timeout: 240_000 },
  async () => {
    const { smtp, stack } = await startWithMail('distributed');
    const sql = (text) => query(stack.postgres.url, text);
    await smtp.goDown();
    await write(newProfile(stack.url), { subject: 'Before the crash' });
    await expect.poll(() => sql('select 1 from mail.jobs where error is not null'), WAIT).toHaveLength(1);
    await stack.signal('mail', 'SIGKILL');

    const replica = holdfast(['serve', 'mail'], { ...stack.env, PORT: String(await freePort()) });
    onTestFinished(() => replica.stop());
    await Promise.all([stack.start('mail'), replica.waitFor(/is running at/)]);
    await sql(`with email as (insert into mail.letters (id, job_id, kind, mailbox, state, content)
    select gen_random_uuid(), gen_random_uuid(), 'contact', '${SUPPORT}', 'waiting',
      jsonb_build_object('to', '${SUPPORT}', 'subject', 'Email ' || n, 'text', 'Text') from generate_series(1, 40) n returning *)
    insert into mail.jobs (id, kind, key, data) select job_id, 'send-email', id, jsonb_build_object('emailId', id) from email`);
    // Both replicas are at work on the same queue.
    await expect.poll(() => replica.output, WAIT).toContain('will be tried again');
    await smtp.comeBack();
    await sql(`update mail.jobs set due_at = now() where state = 'retrying'`);

    await expect.poll(() => sql(`select 1 from mail.letters where state <> 'sent'`), { timeout: 120_000 }).toEqual([]);
    const subjects = smtp.emails.map(({ subject }) => subject);
    expect(subjects).toContain('Holdfast contact: Before the crash');
    expect([subjects.length, new Set(subjects).size]).toEqual([41, 41]);
  },
);

it('lists, shows and deletes messages, tells of failures, and logs no password', { timeout: 120_000 }, async () => {
  const { smtp, stack } = await startWithMail('embedded');
  const messages = (...args) => stack.command('messages', ...args);
  const listed = async () => (await messages()).output;
  expect(await listed()).toMatch(/^No messages have come in\.\n\nEmails: 0 waiting/);

  smtp.refuse.AUTH = (password) => `535 5.7.8 Not with ${password}`;
  const { profile } = await newAccount(stack.url, { username: 'ada' });
  await write(profile, { subject: 'Red \x1b[31m\ntext', message: 'One\r\nAccount:  root\x1b[2J\nZoë' });
  await expect.poll(listed, WAIT).toMatch(/Emails: 1 waiting.*\nLast failure: .* AUTH PLAIN with 535 5\.7\.8\n/);
  smtp.refuse = { ...smtp.refuse, AUTH: () => undefined, RCPT: () => '550 5.1.1 No such user' };
  await expect.poll(listed, WAIT).toMatch(/Emails: 0 waiting.* 1 refused/);
  expect(stack.logs()).toContain('An email was refused');
  expect(stack.logs()).not.toContain(LOGIN.password);

  const [, id] = /^(\S{36}) .* ada@example\.test +ada +Red \ufffd\[31m\ufffdtext$/m.exec(await listed());
  const { output } = await messages('show', id);
  expect(output).toContain('Account:  ada\n');
  expect(output).toContain('\n\n  One\n  Account:  root\ufffd[2J\n  Zoë\n');
  expect(output).not.toContain('\x1b');

  expect(await messages('delete', id)).toEqual({ code: 0, output: `Deleted message ${id}.\n` });
  expect(await messages('show', id)).toEqual({ code: 1, output: 'There is no message with that id.\n' });
  for (const [args, cause] of [
    [['show'], 'needs <id>'],
    [['delete', '../orders'], 'not one of the IDs'],
    [['purge'], 'is not a command'],
    [['--page', '0'], 'must be a whole number'],
  ]) {
    expect(await messages(...args)).toEqual({ code: 2, output: expect.stringContaining(cause) });
  }
});
