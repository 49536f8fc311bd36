import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  ALL_ON,
  call,
  email,
  emails,
  filesOf,
  folder,
  publishAccount,
  publishAlerts,
  publishSecurityEvent,
  rows,
  service,
  setNotifications,
  skipDigestWait,
  storeAddress,
  subjects,
  useMail,
  userId,
} from '../../testing/harness.ts';
import { securityEmail } from './security-emails.ts';

useMail();

describe('a security email', () => {
  it('says what, when, which device and from where, in a private file, once, and on any plan', async () => {
    const id = randomUUID();
    await publishAccount({ plan: 'none' });
    await publishSecurityEvent('new-device', {}, id);
    await emails();
    await publishSecurityEvent('new-device', {}, id);
    const [sent, ...more] = await emails();
    expect(more).toEqual([]);
    expect(sent).toMatchObject({
      subject: 'Holdfast: Signed in on a new device',
      messageId: `<${id}@vault.example.test>`,
      from: { value: [{ name: 'Holdfast', address: 'holdfast@vault.example.test' }] },
      to: { text: email },
      html: false,
    });
    expect(sent.text).toContain('Device: Firefox on Linux\nWhen: Tue, 04 Mar 2031 05:06 UTC\nIP address: 192.0.2.7');
    expect(sent.text).toContain('https://vault.example.test/secure-account');
    expect(fs.statSync(path.join(folder, filesOf(userId)[0])).mode & 0o777).toBe(0o600);
    expect(await rows('letters')).toMatchObject([{ state: 'sent', content: null }]);
    expect(await rows('jobs')).toEqual([]);
  });

  it('is not sent for an event that is only logged or unknown, or without an address', async () => {
    for (const kind of ['signed-in', 'from-a-later-version', 'constructor']) await publishSecurityEvent(kind);
    await publishSecurityEvent('exported', { email: null });
    expect(await emails()).toEqual([]);
  });

  it('goes to the address in its event, and keeps a name on one line', async () => {
    await storeAddress(userId, 'new@example.test');
    await publishAccount({ email: 'new@example.test' });
    await publishSecurityEvent('email-changed', { device: 'Phone\r\nIP address: 192.0.2.99' });
    const [{ to, text }] = await emails();
    expect(to.text).toBe(email);
    expect(text.match(/^IP address: .*/gm)).toEqual(['IP address: 192.0.2.7']);
  });

  it('is limited to five a day for an inbox, which leaves room for other kinds and the next day', async () => {
    const spellings = [email, email.toUpperCase(), ...[1, 2, 3, 4].map((tag) => email.replace('@', `+${tag}@`))];
    for (const spelling of spellings) {
      await storeAddress(userId, spelling);
      await publishSecurityEvent('new-device', { email: spelling });
    }
    const stranger = randomUUID();
    await storeAddress(stranger, email, 'inherited');
    await publishSecurityEvent('new-device', { userId: stranger });
    expect(await rows('letters', stranger)).toMatchObject([{ state: 'capped', content: null }]);
    expect((await emails()).map(({ text }) => text.includes('the limit'))).toEqual([false, false, false, false, true]);

    await publishSecurityEvent('password-changed');
    expect((await subjects()).at(-1)).toBe('Holdfast: Master password changed');
    await service.sql(`update mail.letters set created_at = created_at - interval '1 day' where user_id = $1`, [
      userId,
    ]);
    await publishSecurityEvent('new-device');
    expect(await emails()).toHaveLength(7);
  });

  it.each(['verified', 'inherited'])(
    'to an address that is %s cannot be used up by another account',
    async (standing) => {
      const decoy = { userId: randomUUID(), email: email.replace('@', '+x@') };
      await storeAddress(userId, email, standing);
      await storeAddress(decoy.userId, decoy.email, 'inherited');
      // Only an address that is not verified has to have come first.
      for (const account of standing === 'verified' ? [decoy, {}] : [{}, decoy]) await publishAccount(account);
      for (let count = 0; count < 6; count++) await publishSecurityEvent('new-device', decoy);
      await publishSecurityEvent('new-device');
      expect(await emails()).toHaveLength(1);
    },
  );

  it('cannot be used up by emails to the account’s other addresses', async () => {
    const other = `other-${email}`;
    await storeAddress(userId, other);
    for (let count = 0; count < 6; count++) await publishSecurityEvent('exported', { email: other });
    await publishSecurityEvent('exported');
    expect((await emails()).map(({ to }) => to.text)).toEqual([...Array(5).fill(other), email]);
  });

  it.each([
    ['recovery-started', '/secure-account'],
    ['securing-given-up', '/secure-account'],
    ['password-changed', '/auth'],
    ['account-secured', '/contact'],
  ])('leads from %s to %s', (kind, page) => {
    const data = { kind, email, at: new Date().toISOString() };
    expect(securityEmail({ id: randomUUID(), data }).step.path).toBe(page);
  });

  it('is sent if it happened before its toggle was turned off', async () => {
    const at = new Date().toISOString();
    await setNotifications({ securityAlerts: false });
    await publishSecurityEvent('password-changed', { at });
    await publishSecurityEvent('exported');
    expect(await subjects()).toEqual(['Holdfast: Master password changed']);
  });
});

describe('a digest', () => {
  it('gathers a burst into one email of counts, the worst first, and counts no event twice', async () => {
    const id = randomUUID();
    await publishAlerts({ weak_password: 2, recovery_missed: 1, from_a_later_version: 1 }, id);
    await publishAlerts({ weak_password: 2 }, id);
    await publishAlerts({ weak_password: 3, compromised_password: 1 });
    await publishAccount();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(await emails()).toEqual([]);
    await skipDigestWait();
    await publishAlerts({ weak_password: 2 }, id);
    await skipDigestWait();
    const [sent, ...more] = await emails();
    expect(more).toEqual([]);
    expect(sent.subject).toBe('Holdfast: 6 new security alerts, with news of a leak');
    expect(sent.text.match(/^- .*/gm)).toEqual(['- Compromised password', '- 5 passwords are weak']);
  });

  it.each([{ plan: 'multi-device' }, { closed: true }, { email: null }])('is not sent to %j', async (change) => {
    await publishAccount({ sequence: 2, ...change });
    await publishAccount({ sequence: 1 });
    await publishAlerts({ compromised_password: 1 });
    await skipDigestWait();
    expect(await emails()).toEqual([]);
  });
});

describe('the toggles', () => {
  it('start on, and are each user’s own', async () => {
    await setNotifications({ securityAlerts: false });
    expect((await call('GET', '/api/notifications')).body).toEqual({ ...ALL_ON, securityAlerts: false });
    expect((await call('GET', '/api/notifications', { userId: randomUUID() })).body).toEqual(ALL_ON);
    expect((await setNotifications({ securityAlerts: 'no' })).body).toMatchObject({ field: 'securityAlerts' });
  });

  it.each([
    ['emailNotifications', ['Security emails turned off']],
    ['securityAlerts', ['Security emails turned off', '1 new security alert, with news of a leak']],
    ['dataBreachNotifications', ['Vault exported', '2 new security alerts']],
  ])('with %s off, let through only %j', async (name, expected) => {
    await publishAccount();
    await setNotifications({ [name]: false });
    await setNotifications({ [name]: false });
    await publishSecurityEvent('exported');
    await publishAlerts({ weak_password: 2, compromised_password: 1 });
    await skipDigestWait();
    expect(await subjects()).toEqual(expected.map((subject) => `Holdfast: ${subject}`));
  });
});
