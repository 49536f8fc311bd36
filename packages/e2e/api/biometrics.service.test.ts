import { accountRoutes, biometricRoutes, deviceRoutes, safetyRoutes, sessionRoutes } from '@holdfast/contracts';
import { randomBytes, toBase64 } from '@holdfast/crypto';
import { changePassword, provePassword, recover, signIn, signInWithBiometrics } from '@holdfast/vault-core';
import { describe, expect, it, vi } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, PASSWORD, signInElsewhere, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';
import { kitOf } from '../support/securing.ts';

useCheapStretching();

const server = useServer();
const NEXT = 'another long master password';
const stateOf = async ({ api }) => (await api(sessionRoutes.getSession, {})).state;
const codeOf = (attempt) =>
  attempt.then(
    () => 'done',
    ({ code }) => code,
  );
const setBack = ({ user }, column, by) =>
  server.sql(`update account.devices set ${column} = now() - $2::interval where user_id = $1`, [user.id, by]);
const release = (userId, deviceToken) =>
  newProfile(server.url).api(biometricRoutes.releaseBiometricDevice, { body: { userId, deviceToken } });

async function enrol(device) {
  const { account, profile } = device;
  const output = randomBytes(32);
  const wrapped = await account.biometrics.wrap('Y3JlZGVudGlhbA', output);
  await account.biometrics.enable(wrapped, output);
  const unlock = ({ from = profile, key = wrapped.key, prf = output } = {}) =>
    signInWithBiometrics(from.api, from.device, key, prf);
  return { ...wrapped, output, unlock, lock: () => profile.api(sessionRoutes.lock, {}) };
}

it('unlocks a locked or closed browser under a new cookie, and is no fresh proof', async () => {
  const device = await storedAccount(server.url);
  const { profile } = device;
  const { unlock, lock, output } = await enrol(device);
  await lock();
  const copied = Object.assign(newProfile(server.url), { cookie: profile.cookie });
  expect((await unlock()).accountKey).toEqual(device.accountKey);
  expect([await stateOf(profile), await stateOf(copied)]).toEqual(['unlocked', 'signed-out']);
  expect(await codeOf(profile.api(safetyRoutes.closeAccount, {}))).toBe('proof-required');

  const restarted = Object.assign(newProfile(server.url), { device: profile.device });
  await unlock({ from: restarted });
  expect(await stateOf(restarted)).toBe('unlocked');
  expect(JSON.stringify(await allRows(server.sql))).not.toContain(Buffer.from(output).toString('hex'));
});

it('gives nothing for a cookie with another passkey, or for the passkey on another device', async () => {
  const device = await storedAccount(server.url);
  const { unlock, lock } = await enrol(device);
  await lock();
  expect(await codeOf(unlock({ prf: randomBytes(32) }))).toBe('biometrics-unknown');
  const other = Object.assign(newProfile(server.url), { cookie: device.profile.cookie });
  expect(await codeOf(unlock({ from: other }))).toBe('biometrics-unknown');
  expect(await stateOf(device.profile)).toBe('locked');
});

it('turns on only just after the password, and only if a second output opens the wrapping', async () => {
  const device = await newAccount(server.url);
  const { biometrics } = device.account;
  await setBack(device, 'password_at', '6 minutes');
  expect(await codeOf(enrol(device))).toBe('proof-required');
  await provePassword(device.profile.api, PASSWORD);
  const { unlock } = await enrol(device);
  const wrapped = await biometrics.wrap('b3RoZXI', randomBytes(32));
  expect(await codeOf(biometrics.enable(wrapped, randomBytes(32)))).toBe('biometrics-damaged');

  // An unlock is not the password.
  await setBack(device, 'password_at', '6 minutes');
  await unlock();
  expect(await codeOf(enrol(device))).toBe('proof-required');
});

it('asks for the password after 14 days by the server’s clock, and then works again', async () => {
  const device = await newAccount(server.url);
  const { api } = device.profile;
  const { unlock, lock } = await enrol(device);
  await setBack(device, 'password_at', '13 days 23 hours');
  await unlock();
  await setBack(device, 'password_at', '14 days');
  await signInElsewhere(server.url, device.user.username);
  await lock();
  expect(await codeOf(unlock())).toBe('password-due');
  expect(await stateOf(device.profile)).toBe('locked');
  await signIn(api, device.profile.device, { username: device.user.username, password: PASSWORD });
  await unlock();
});

it('asks for it by the sealed date too, which only the account key can renew', async () => {
  const device = await storedAccount(server.url);
  const { unlock, key } = await enrol(device);
  const longAgo = Date.now() - 15 * 24 * 3_600_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(longAgo);
  const { key: old } = await device.account.biometrics.renew(key).finally(() => clock.mockRestore());
  expect(await codeOf(unlock({ key: old }))).toBe('password-due');
  expect(await codeOf(unlock({ key: { ...key, details: toBase64(randomBytes(350)) } }))).toBe('biometrics-damaged');
  await unlock({ key: (await device.account.biometrics.renew(old)).key });
  const stranger = await storedAccount(server.url);
  expect(await codeOf(stranger.account.biometrics.renew(key))).toBe('biometrics-damaged');
});

it('does not stand in for a second factor', async () => {
  const device = await newAccount(server.url);
  await addApp(device.profile);
  const { unlock, lock } = await enrol(device);
  await lock();
  await unlock();

  const restarted = Object.assign(newProfile(server.url), { device: device.profile.device });
  const refusal = await unlock({ from: restarted }).catch((error) => error);
  expect([refusal.code, refusal.details.ticket]).toEqual(['second-factor-required', undefined]);
  await setBack(device, 'factor_at', '30 days');
  await lock();
  expect(await codeOf(unlock())).toBe('second-factor-required');
  expect([await stateOf(restarted), await stateOf(device.profile)]).toEqual(['signed-out', 'locked']);
});

it('logs an unlock that comes without the device’s session as a sign-in', async () => {
  const device = await storedAccount(server.url);
  const { unlock, lock } = await enrol(device);
  const logged = () =>
    server.sql(`select device from account.security_events where user_id = $1 and kind = 'signed-in' and detail = $2`, [
      device.user.id,
      'With a fingerprint or face',
    ]);
  await lock();
  await unlock();
  expect(await logged()).toEqual([]);
  await unlock({ from: Object.assign(newProfile(server.url), { device: device.profile.device }) });
  expect(await logged()).toEqual([{ device: expect.any(String) }]);
});

it('signs a browser out by its token only if that is its own, and it has a share', async () => {
  const device = await storedAccount(server.url);
  const { user, profile } = device;
  await release(user.id, profile.device.token);
  await enrol(device);
  await release(user.id, newProfile(server.url).device.token);
  await release(crypto.randomUUID(), profile.device.token);
  expect(await stateOf(profile)).toBe('unlocked');
  await release(user.id, profile.device.token);
  expect(await stateOf(profile)).toBe('signed-out');
});

it('refuses a suspended account', async () => {
  const device = await storedAccount(server.url);
  const { unlock } = await enrol(device);
  await server.sql('update account.users set is_active = false where id = $1', [device.user.id]);
  expect(await codeOf(unlock())).toBe('account-suspended');
});

describe('the server forgets its share', () => {
  const EVENTS = {
    'when it is turned off': ({ profile }) => profile.api(biometricRoutes.disableBiometrics, {}),
    'on sign-out': ({ profile }) => profile.api(accountRoutes.releaseDevice, {}),
    'on sign-out without a session': ({ profile, user }) => release(user.id, profile.device.token),
    async 'on revocation'({ user }) {
      const { api } = (await signInElsewhere(server.url, user.username)).profile;
      const { id } = (await api(deviceRoutes.listDevices, {})).find(({ isCurrent }) => !isCurrent);
      await api(deviceRoutes.revokeDevice, { params: { id } });
    },
    'on a change of password': ({ profile, accountKey }) => changePassword(profile.api, accountKey, PASSWORD, NEXT),
    async 'on recovery'(device) {
      const { profile, user } = device;
      await provePassword(profile.api, PASSWORD);
      const recoveryKey = await kitOf(device).show();
      await recover(profile.api, profile.device, { username: user.username, recoveryKey, password: NEXT });
    },
    async 'on securing, which it cannot be turned on during'(device) {
      await device.account.securing.start(PASSWORD, NEXT, { factorIds: [], email: null });
      await provePassword(device.profile.api, NEXT);
      expect(await codeOf(enrol(device))).toBe('conflict');
    },
    async 'on closing the account'({ profile }) {
      await provePassword(profile.api, PASSWORD);
      await profile.api(safetyRoutes.closeAccount, {});
    },
  };

  it.each(Object.keys(EVENTS))('%s', async (name) => {
    const device = await newAccount(server.url);
    const { unlock } = await enrol(device);
    const sharesHeld = () =>
      server.sql('select 1 from account.devices where user_id = $1 and biometric_share is not null', [device.user.id]);
    expect(await sharesHeld()).toHaveLength(1);
    await EVENTS[name](device);
    expect(await sharesHeld()).toEqual([]);
    expect(await codeOf(unlock())).toBe('biometrics-unknown');
  });
});

it('keeps each session’s resume key for its own device’s idle time, or else the account’s', async () => {
  const device = await newAccount(server.url);
  const other = await signInElsewhere(server.url, device.user.username);
  const report = ({ profile }, idleMinutes) => profile.api(sessionRoutes.reportActivity, { query: { idleMinutes } });
  const minutesLeft = async () =>
    (
      await server.sql(
        `select round(extract(epoch from unlocked_until - now()) / 60)::int as minutes
        from gateway.transient_sessions where user_id = $1 order by expires_at`,
        [device.user.id],
      )
    ).map(({ minutes }) => minutes);
  await report(device, 1);
  await report(other, 240);
  expect(await minutesLeft()).toEqual([3, 242]);
  for (const bad of [0, 481, 1.5, 'never']) expect(await codeOf(report(device, bad))).toBe('invalid-request');
  await device.profile.api(accountRoutes.updateUser, { body: { idleMinutes: 30 } });
  await report(other);
  expect(await minutesLeft()).toEqual([3, 32]);
});
