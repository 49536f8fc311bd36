import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  ALL_ON,
  announce,
  call,
  choose,
  email,
  filesOf,
  folder,
  happen,
  emails,
  passDigestTime,
  raise,
  rows,
  service,
  subjects,
  trust,
  useMail,
  userId,
} from '../testing/harness.ts';
import { securityEmail } from './security-emails.ts';

useMail();

describe('a security email', () => {
  it('says what, when, which device and from where, in a private file, once, and on any plan', async () => {
    const id = randomUUID();
    await announce({ plan: 'none' });
    await happen('new-device', {}, id);
    await emails();
    await happen('new-device', {}, id);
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
  });

  it('is not sent for an event that is only logged or unknown, or without an address', async () => {
    for (const kind of ['signed-in', 'from-a-later-version', 'constructor']) await happen(kind);
    await happen('exported', { email: null });
    expect(await emails()).toEqual([]);
  });

  it('goes to the address in its event, and keeps a name on one line', async () => {
    await trust(userId, 'new@example.test');
    await announce({ email: 'new@example.test' });
    await happen('email-changed', { device: 'Phone\r\nIP address: 192.0.2.99' });
    const [{ to, text }] = await emails();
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
    expect((await emails()).map(({ text }) => text.includes('the limit'))).toEqual([false, false, false, false, true]);

    await happen('password-changed');
    expect((await subjects()).at(-1)).toBe('Holdfast: Master password changed');
    await service.sql(`update mail.letters set created_at = created_at - interval '1 day' where user_id = $1`, [
      userId,
    ]);
    await happen('new-device');
    expect(await emails()).toHaveLength(7);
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
      expect(await emails()).toHaveLength(1);
    },
  );

  it('cannot be used up by emails to the account’s other addresses', async () => {
    const other = `other-${email}`;
    await trust(userId, other);
    for (let count = 0; count < 6; count++) await happen('exported', { email: other });
    await happen('exported');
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
    await choose({ securityAlerts: false });
    await happen('password-changed', { at });
    await happen('exported');
    expect(await subjects()).toEqual(['Holdfast: Master password changed']);
  });
});

describe('a digest', () => {
  it('gathers a burst into one email of counts, the worst first, and counts no event twice', async () => {
    const id = randomUUID();
    await raise({ weak_password: 2, recovery_missed: 1, from_a_later_version: 1 }, id);
    await raise({ weak_password: 2 }, id);
    await raise({ weak_password: 3, compromised_password: 1 });
    await announce();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(await emails()).toEqual([]);
    await passDigestTime();
    await raise({ weak_password: 2 }, id);
    await passDigestTime();
    const [sent, ...more] = await emails();
    expect(more).toEqual([]);
    expect(sent.subject).toBe('Holdfast: 6 new security alerts, with news of a leak');
    expect(sent.text.match(/^- .*/gm)).toEqual(['- Compromised password', '- 5 passwords are weak']);
  });

  it.each([{ plan: 'multi-device' }, { closed: true }, { email: null }])('is not sent to %j', async (change) => {
    await announce({ sequence: 2, ...change });
    await announce({ sequence: 1 });
    await raise({ compromised_password: 1 });
    await passDigestTime();
    expect(await emails()).toEqual([]);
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
    ['emailNotifications', ['Security emails turned off']],
    ['securityAlerts', ['Security emails turned off', '1 new security alert, with news of a leak']],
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
