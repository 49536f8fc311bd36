import { accountRoutes, deviceRoutes, orderRoutes, safetyRoutes, sessionRoutes, userRoutes } from '@holdfast/contracts';
import { changePassword, provePassword, recover, register, signIn } from '@holdfast/vault-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';
import { kitOf } from '../support/securing.ts';

useCheapStretching();

const server = useServer();
const SHORT_WAIT = { timeout: 15_000 };
const stateOf = async ({ api }) => (await api(sessionRoutes.getSession, {})).state;
const attempt = ({ api, device }, { username }) =>
  signIn(api, device, { username, password: PASSWORD, askToMove: true }).catch((error) => error);
const logOf = async ({ api }) =>
  (await api(safetyRoutes.listSecurityEvents, { query: {} })).events.filter(({ kind }) => kind !== 'plan-changed');

it('alerts on a new device, and revoking it ends its stream and session and clears the alert', async () => {
  const device = await newAccount(server.url);
  const { api } = device.profile;
  const other = await signInElsewhere(server.url, device.user.username);
  await expect
    .poll(device.alerts, SHORT_WAIT)
    .toMatchObject([{ type: 'new_device', subject: 'Test', path: '/settings/devices' }]);
  const params = { id: (await api(deviceRoutes.listDevices, {})).find(({ isCurrent }) => !isCurrent).id };
  await api(deviceRoutes.renameDevice, { params, body: { deviceName: ' <b>Kitchen</b> ' } });
  await attempt(other.profile, device.user);
  expect((await api(deviceRoutes.listDevices, {})).map(({ deviceName }) => deviceName)).toEqual([
    '<b>Kitchen</b>',
    'Test',
  ]);

  const stream = (await other.profile.fetch('/api/events')).text();
  await api(deviceRoutes.revokeDevice, { params });
  expect(await stateOf(other.profile)).toBe('signed-out');
  await stream;
  await expect.poll(device.alerts, SHORT_WAIT).toEqual([]);
  expect(await logOf(device.profile)).toMatchObject([
    { kind: 'device-signed-out', detail: '<b>Kitchen</b>', device: 'Test', address: '127.0.0.1' },
    { kind: 'new-device' },
    { kind: 'registered' },
  ]);
});

describe.each(['premium', 'none'])('on %s, one device', (plan) => {
  it('moves only when asked, and can move back as a known device without reviving its old session', async () => {
    const { profile: first, user } = await newAccount(server.url, { plan });
    const [second, oldSession] = [
      newProfile(server.url),
      Object.assign(newProfile(server.url), { cookie: first.cookie }),
    ];
    const pause = await attempt(second, user);
    expect(pause).toMatchObject({ code: 'device-limit', details: { devices: ['Test'] } });
    expect([await stateOf(first), await stateOf(second)]).toEqual(['unlocked', 'signed-out']);
    await pause.answer({ moveHere: true });
    expect([await stateOf(first), await stateOf(second)]).toEqual(['signed-out', 'unlocked']);
    await (await attempt(first, user)).answer({ moveHere: true });
    expect(await Promise.all([first, second, oldSession].map(stateOf))).toEqual([
      'unlocked',
      'signed-out',
      'signed-out',
    ]);
    expect((await logOf(first)).filter(({ kind }) => kind === 'new-device')).toHaveLength(1);
  });
});

async function deviceStatusOf({ profile, user }) {
  // As a browser says it. Without this, a device that the server does not list counts as signed out under 0.1.
  const body = { userId: user.id, deviceToken: profile.device.token, signedInAt: new Date().toISOString() };
  return (await newProfile(server.url).api(accountRoutes.getDeviceStanding, { body })).standing;
}

it('records every kind of sign-out for the device to hear, until it signs in again', async () => {
  const owner = await newAccount(server.url, { plan: 'premium' });
  const other = await signInElsewhere(server.url, owner.user.username);
  expect([await deviceStatusOf(owner), await deviceStatusOf(other)]).toEqual(['signed-out', 'signed-in']);
  await (await attempt(owner.profile, owner.user)).answer({ moveHere: true });
  expect([await deviceStatusOf(owner), await deviceStatusOf(other)]).toEqual(['signed-in', 'signed-out']);

  await server.sql(`update account.users set subscription_plan = 'complete' where id = $1`, [owner.user.id]);
  for (const signOut of [
    () => other.profile.api(accountRoutes.releaseDevice, {}),
    async () => {
      const [{ id }] = await owner.profile.api(deviceRoutes.listDevices, {});
      await owner.profile.api(deviceRoutes.revokeDevice, { params: { id } });
    },
    () => changePassword(owner.profile.api, owner.accountKey, PASSWORD, 'another long master password'),
  ]) {
    await attempt(other.profile, owner.user);
    expect(await deviceStatusOf(other)).toBe('signed-in');
    await signOut();
    expect([await deviceStatusOf(owner), await deviceStatusOf(other)]).toEqual(['signed-in', 'signed-out']);
  }
  // As for a device that signed in after the dump that the server was restored from.
  expect(await deviceStatusOf({ ...owner, profile: newProfile(server.url) })).toBe('rewound');
});

it('takes an unlisted device for one that 0.1 revoked only if the log has a sign-out, and no restore was made', async () => {
  const { user } = await newAccount(server.url);
  const { api, device } = newProfile(server.url);
  const ask = () => api(accountRoutes.getDeviceStanding, { body: { userId: user.id, deviceToken: device.token } });
  expect(await ask()).toEqual({ standing: 'rewound' });
  await server.sql(`insert into account.security_events (user_id, kind) values ($1, 'device-signed-out')`, [user.id]);
  expect(await ask()).toEqual({ standing: 'signed-out' });
  await server.sql('insert into account.restores (dumped_at) values (now())');
  onTestFinished(() => server.sql('delete from account.restores'));
  expect(await ask()).toEqual({ standing: 'rewound' });
});

it.each(['none', 'premium'])('lists and signs out devices on the plan %s, with when each was seen', async (plan) => {
  const { profile, user } = await newAccount(server.url, { plan });
  const command = newProfile(server.url);
  command.device.type = 'command';
  await attempt(command, user);
  const long = '2020-01-01T00:00:00.000Z';
  await server.sql('update account.devices set last_seen = $2, last_address = null where user_id = $1', [
    user.id,
    long,
  ]);
  await deviceStatusOf({ profile, user });
  const [listed, own] = await profile.api(deviceRoutes.listDevices, {});
  expect(listed).toMatchObject({ deviceType: 'command', lastSeen: long, isCurrent: false });
  expect(own).toMatchObject({ lastAddress: '127.0.0.1', isCurrent: true });
  expect(own.lastSeen >= own.createdAt).toBe(true);
  await profile.api(deviceRoutes.revokeDevice, { params: { id: listed.id } });
  expect(await stateOf(command)).toBe('signed-out');
});

it('asks a command, a browser and the browser that added it for the second factor after 30 days, however often they unlock', async () => {
  const { profile: enroller, user } = await newAccount(server.url);
  const { backupCodes } = await addApp(enroller);
  const [browser, command] = [newProfile(server.url), newProfile(server.url)];
  command.device.type = 'command';
  const giveCode = async (profile) => (await attempt(profile, user)).answer({ code: backupCodes.pop() });
  async function unlockAfter(days) {
    const back = (...columns) => columns.map((column) => `${column} = ${column} - interval '${days} days'`).join();
    await server.sql(`update account.devices set ${back('factor_at', 'last_login', 'created_at')} where user_id = $1`, [
      user.id,
    ]);
    await server.sql(`update account.factors set ${back('created_at')} where user_id = $1`, [user.id]);
    command.cookie = '';
    const codes = [];
    for (const profile of [enroller, browser, command]) codes.push((await attempt(profile, user)).code ?? 'open');
    return codes;
  }
  await giveCode(browser);
  await giveCode(command);
  const ASKED = 'second-factor-required';
  expect(await unlockAfter(29)).toEqual(['open', 'open', 'open']);
  expect(await unlockAfter(2)).toEqual([ASKED, ASKED, ASKED]);
  await giveCode(command);
  expect(await unlockAfter(29)).toEqual([ASKED, ASKED, 'open']);
});

it('moves the plan at once for a client that does not ask first', async () => {
  const { profile, user } = await newAccount(server.url, { plan: 'premium' });
  const other = await signInElsewhere(server.url, user.username);
  expect([await stateOf(profile), await stateOf(other.profile)]).toEqual(['signed-out', 'unlocked']);
});

it('frees the place of a device that signs out, even while locked', async () => {
  const { profile, user } = await newAccount(server.url, { plan: 'premium' });
  await profile.api(sessionRoutes.lock, {});
  await profile.api(accountRoutes.releaseDevice, {});
  expect([await stateOf(profile), (await attempt(newProfile(server.url), user)).user]).toEqual(['signed-out', user]);
});

it('leaves one device when two move at once', async () => {
  const { user } = await newAccount(server.url, { plan: 'premium' });
  const profiles = [newProfile(server.url), newProfile(server.url)];
  const pauses = [await attempt(profiles[0], user), await attempt(profiles[1], user)];
  await Promise.all(pauses.map((pause) => pause.answer({ moveHere: true })));
  expect((await Promise.all(profiles.map(stateOf))).sort()).toEqual(['signed-out', 'unlocked']);
});

it('keeps the server’s half for as long as the user’s auto-lock time, and pages the log', async () => {
  const { profile, user } = await newAccount(server.url);
  for (let idleMinutes = 1; idleMinutes <= 60; idleMinutes++)
    await profile.api(accountRoutes.updateUser, { body: { idleMinutes } });
  await profile.api(sessionRoutes.reportActivity, {});
  const left =
    'select round(extract(epoch from unlocked_until - now()) / 60)::int as minutes from gateway.transient_sessions where user_id = $1';
  expect(await server.sql(left, [user.id])).toEqual([{ minutes: 62 }]);

  const first = await profile.api(safetyRoutes.listSecurityEvents, { query: {} });
  const second = await profile.api(safetyRoutes.listSecurityEvents, {
    query: { before: first.events.at(-1).position },
  });
  expect([first.more, first.events.at(-1).detail, second.more, second.events[0].detail]).toEqual([
    true,
    'To 11 min',
    false,
    'To 10 min',
  ]);
});

describe('the operator', () => {
  const act = async ({ user: { id } }, act) =>
    (await server.operator(userRoutes.actOnUser, { params: { id }, body: { act } })).changed;

  it('suspends from the next request, which only the owner is told, and no save is lost', async () => {
    const device = await newAccount(server.url);
    const { profile, user } = device;
    const recoveryKey = await kitOf(device).show();
    await device.add('Unsent');
    const stream = (await profile.fetch('/api/events')).text();
    expect([await act(device, 'suspend'), await act(device, 'suspend')]).toEqual([true, false]);
    await stream;
    await expect(profile.api(sessionRoutes.getResumeKey, {})).rejects.toMatchObject({ code: 'signed-out' });
    // Any other answer would have the browser delete its offline key, or warn of a restore.
    expect(await deviceStatusOf(device)).toBe('signed-in');
    expect(await device.sync()).toMatchObject({ error: { code: 'signed-out' }, unsent: 1 });
    const suspended = { code: 'account-suspended' };
    expect(await attempt(profile, user)).toMatchObject(suspended);
    await expect(signInElsewhere(server.url, user.username, 'a guess')).rejects.toMatchObject({
      code: 'wrong-credentials',
    });
    const recovery = { username: user.username, recoveryKey, password: 'another password' };
    await expect(recover(profile.api, profile.device, recovery)).rejects.toMatchObject(suspended);

    await act(device, 'unsuspend');
    await attempt(profile, user);
    expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
    expect((await logOf(profile)).filter(({ kind }) => kind.startsWith('operator'))).toMatchObject([
      { title: 'Suspension lifted by the operator', device: null },
      { title: 'Account suspended by the operator', device: null },
    ]);
  });

  it('lets a suspended user sign the command out', async () => {
    const device = await newAccount(server.url);
    const profile = newProfile(server.url);
    profile.device = { ...profile.device, type: 'command' };
    await attempt(profile, device.user);
    await act(device, 'suspend');
    await profile.api(accountRoutes.releaseCommand, { body: { deviceToken: profile.device.token } });
    await act(device, 'unsuspend');
    expect([await stateOf(profile), await stateOf(device.profile)]).toEqual(['signed-out', 'unlocked']);
  });

  it('sets a plan that holds where plans are free, even the one that the user has', async () => {
    const { profile, user } = await newAccount(server.url, { plan: 'premium' });
    const assign = async (plan) =>
      (await server.operator(userRoutes.setUserPlan, { params: { id: user.id }, body: { plan } })).changed;
    const choose = (planType) => profile.api(orderRoutes.subscribe, { body: { planType } });
    expect([await assign('premium'), await assign('premium')]).toEqual([true, false]);
    await expect(choose('complete')).rejects.toThrow('operator has set your plan');
    await profile.api(orderRoutes.unsubscribe, { body: { planType: 'premium' } });
    expect(await choose('premium')).toMatchObject({ plan: 'premium' });
    await assign('complete');
    const logged = (await logOf(profile)).filter(({ kind }) => kind === 'operator-set-plan');
    expect(logged.map(({ detail }) => detail)).toEqual(['Complete', 'Premium']);
  });

  it('deletes an account that its user cannot reopen, and undeletes it to how the user left it', async () => {
    const device = await newAccount(server.url);
    const { api } = device.profile;
    const eraseAt = async () => (await api(accountRoutes.getUser, {})).eraseAt;
    await act(device, 'delete');
    await expect(api(safetyRoutes.reopenAccount, {})).rejects.toMatchObject({ code: 'account-closed' });
    await act(device, 'undelete');
    expect(await eraseAt()).toBeNull();

    await provePassword(api, PASSWORD);
    const closed = await api(safetyRoutes.closeAccount, {});
    await act(device, 'delete');
    await expect(api(safetyRoutes.reopenAccount, {})).rejects.toMatchObject({ code: 'account-closed' });
    await act(device, 'undelete');
    expect(await eraseAt()).toBe(closed.eraseAt);
    expect((await api(safetyRoutes.reopenAccount, {})).eraseAt).toBeNull();
  });
});

describe('with sign-ups closed', () => {
  const closed = useServer({ HOLDFAST_SIGNUPS: 'closed' });

  it('says so, and makes no account', async () => {
    expect((await newProfile(closed.url).api(accountRoutes.getServer, {})).signUpsOpen).toBe(false);
    await expect(newAccount(closed.url)).rejects.toMatchObject({ code: 'sign-ups-closed' });
    const skipping = newProfile(closed.url);
    skipping.intercept = (send, { url, ...request }) =>
      url.endsWith('/start') ? fetch(server.url + url, request) : send();
    const registration = { username: 'skipper', password: PASSWORD, subscriptionPlan: 'none' };
    await expect(register(skipping.api, skipping.device, registration)).rejects.toMatchObject({
      code: 'sign-ups-closed',
    });
  });
});
