import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it } from 'vitest';
import {
  call,
  email,
  emails,
  publishAccount,
  publishAlerts,
  publishSecurityEvent,
  rows,
  service,
  setNotifications,
  skipDigestWait,
  storeAddress,
  useMail,
  userId,
} from '../../testing/harness.ts';
import addressesMigration from '../migrations/0003-addresses.ts';

useMail();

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
    for (const sequence of [1, 2]) await publishAccount({ ...CHOSEN, sequence });
    await publishSecurityEvent('exported');
    await publishAlerts({ weak_password: 1 });
    await skipDigestWait();
    await setNotifications({ securityAlerts: false });
    await setNotifications({});
    const [link, ...more] = await emails();
    expect([link.subject, more]).toEqual([VERIFY, []]);
    expect(link.text).not.toMatch(/chosen|@/);
    expect(await standing()).toEqual({ address: email, standing: 'unverified', link: 'sent' });

    for (let click = 0; click < 2; click++) expect((await verify(link)).body).toEqual({ address: email });
    expect(await standing()).toEqual({ address: email, standing: 'verified', link: null });
    expect((await resend()).body.message).toMatch(/verified already/);
    await publishSecurityEvent('exported', CHOSEN);
    expect((await emails())[1].text).toContain('Account: chosen.example');
  });

  it('can have its link replaced, which a refusal leaves working', async () => {
    await publishAccount();
    await service.sql(`update mail.addresses set asked_at = now() - interval '8 days' where user_id = $1`, [userId]);
    const [first] = await emails();
    expect([(await standing()).link, (await verify(first)).status]).toEqual(['expired', 409]);
    const statuses = [];
    for (let click = 0; click < 5; click++) statuses.push((await resend()).status);
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
    expect([(await verify(first)).status, (await verify((await emails()).at(-1))).status]).toEqual([404, 200]);
  });

  it('is one of five a day that an account can write to, and the owner still hears of the change', async () => {
    await storeAddress();
    for (let sequence = 1; sequence <= 8; sequence++) await publishAccount({ sequence, email: `${sequence}-${email}` });
    expect((await states()).filter((state) => state !== 'capped')).toHaveLength(5);
    expect(await standing()).toMatchObject({ address: `8-${email}`, link: 'capped' });
    await publishSecurityEvent('email-changed');
    expect((await emails()).at(-1)).toMatchObject({ subject: 'Holdfast: Email address changed', to: { text: email } });
  });

  it('gets five links a day from all accounts together, however it is spelt', async () => {
    const users = Array.from({ length: 6 }, () => randomUUID());
    for (const [at, user] of users.entries())
      await publishAccount({
        userId: user,
        email: `${userId.slice(0, at + 1)}.${userId.slice(at + 1)}+${at}@Gmail.com`,
      });
    expect((await Promise.all(users.map(states))).map(([state]) => state === 'capped').indexOf(true)).toBe(5);
  });

  it('gets nothing more once it is removed, and its link stops working', async () => {
    await publishAccount();
    const [link] = await emails();
    await service.sql(
      `with job as (insert into mail.jobs (user_id, kind, key, data, due_at)
         values ($1, 'send-email', $2, '{}', now() + interval '1 hour') returning id)
       insert into mail.letters (id, user_id, kind, mailbox, state, content, job_id)
       select gen_random_uuid(), $1, 'address-verification', $2, 'waiting', '{}', id from job`,
      [userId, email],
    );
    await publishAccount({ sequence: 3, email: null });
    await publishAccount({ sequence: 2 });
    expect([(await verify(link)).status, (await resend()).status]).toEqual([404, 409]);
    expect([await states(), (await standing()).address]).toEqual([['sent', 'withdrawn'], null]);
    expect(await rows('jobs')).toEqual([]);
  });

  it('is not asked of an account from release 0.1, whose emails go on without any user’s text', async () => {
    await service.sql(`insert into mail.accounts values ($1, 1, 'chosen', $2, 'complete', false)`, [userId, email]);
    await service.sql(`${addressesMigration.at(-1)} and user_id = $1`, [userId]);
    await publishAccount({ ...CHOSEN, sequence: 2 });
    await publishSecurityEvent('email-changed', { ...CHOSEN, address: 'chosen.example' });
    await publishAlerts({ weak_password: 1 });
    await skipDigestWait();
    await setNotifications({ securityAlerts: false });
    const sent = await emails();
    expect(sent.map(({ subject }) => subject.replace('Holdfast: ', ''))).toEqual([
      'Email address changed',
      '1 new security alert',
      'Security emails turned off',
    ]);
    expect(sent.map(({ text }) => text).join()).not.toContain('chosen');

    await resend();
    await verify((await emails()).at(-1));
    expect((await standing()).standing).toBe('verified');
  });
});
