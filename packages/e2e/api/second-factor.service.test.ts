import { accountRoutes, factorRoutes, sessionRoutes } from '@holdfast/contracts';
import { changePassword, provePassword, signIn } from '@holdfast/vault-core';
import { Secret } from 'otpauth';
import { expect, it } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp, codeFrom } from '../support/second-factor.ts';

useCheapStretching();

const server = useServer();
const WRONG = { code: 'wrong-code' };
const stateOf = async ({ api }) => (await api(sessionRoutes.getSession, {})).state;

async function protectedAccount(options) {
  const device = await newAccount(server.url, options);
  return { ...device, ...(await addApp(device.profile)) };
}

async function pausedSignIn({ user }, profile = newProfile(server.url)) {
  const pause = await signIn(profile.api, profile.device, { username: user.username, password: PASSWORD }).catch(
    (error) => error,
  );
  expect(pause.code).toBe('second-factor-required');
  return { profile, answer: pause.answer };
}

it('gives no key and no session for the password alone, and both for a code', async () => {
  const account = await protectedAccount();
  const profile = newProfile(server.url);
  let last;
  profile.intercept = (send) => send().then((response) => (last = response).clone());
  const { answer } = await pausedSignIn(account, profile);
  expect(Object.keys(await last.json()).sort()).toEqual(['code', 'hasApp', 'message', 'ticket']);
  for (const reply of [{}, { moveHere: true }, { code: '' }, { code: codeFrom(account.secret, 3) }])
    await expect(answer(reply)).rejects.toMatchObject(WRONG);
  expect(profile.cookie).toBe('');
  const spaced = codeFrom(account.secret, 1).replace(/^.../, ' $& ');
  expect((await answer({ code: spaced })).accountKey).toEqual(account.accountKey);
  expect(await stateOf(profile)).toBe('unlocked');
});

it('refuses a replayed code, backup code or ticket, also in a race', async () => {
  const account = await protectedAccount();
  const [backupCode, spare] = account.backupCodes;
  for (const code of [codeFrom(account.secret, 1), backupCode.toLowerCase().replace('-', ' ')]) {
    const attempts = [await pausedSignIn(account), await pausedSignIn(account)];
    await expect(attempts[0].answer({ code: account.firstCode })).rejects.toMatchObject(WRONG);
    const results = await Promise.allSettled(attempts.map(({ answer }) => answer({ code })));
    expect(results.map(({ reason }) => reason?.code ?? 'signed in').sort()).toEqual(['signed in', 'wrong-code']);
    const winner = attempts[results.findIndex(({ value }) => value)];
    await expect(winner.answer({ code: spare })).rejects.toMatchObject({ code: 'sign-in-expired' });
  }
  expect((await account.profile.api(factorRoutes.listFactors, {})).backupCodesLeft).toBe(9);
});

it('limits guesses across sign-ins, but not for a known device', async () => {
  const account = await protectedAccount();
  const { answer } = await pausedSignIn(account);
  for (let guess = 0; guess < 10; guess++)
    await expect(answer({ code: `0000000${guess}` })).rejects.toMatchObject(WRONG);
  const [code] = account.backupCodes;
  await expect((await pausedSignIn(account)).answer({ code })).rejects.toMatchObject({ code: 'rate-limited' });
  await account.profile.api(sessionRoutes.logout, {});
  await (await pausedSignIn(account, account.profile)).answer({ code });
});

it('is not asked for to unlock, but is with only the device’s token or another user’s session', async () => {
  const account = await protectedAccount();
  const { profile, user } = account;
  await profile.api(sessionRoutes.lock, {});
  await signIn(profile.api, profile.device, { username: user.username, password: PASSWORD });
  await pausedSignIn(account, Object.assign(newProfile(server.url), { device: profile.device }));
  await pausedSignIn(account, Object.assign((await newAccount(server.url)).profile, { device: profile.device }));
});

it('signs out devices that never had it, and a wrong code at set-up changes nothing', async () => {
  const { profile, user } = await newAccount(server.url);
  const other = await signInElsewhere(server.url, user.username);
  await provePassword(profile.api, PASSWORD);
  const { secret } = await profile.api(factorRoutes.startApp, {});
  const add = ({ api }, code) => api(factorRoutes.addApp, { body: { code } });
  await expect(add(profile, codeFrom(secret, 5))).rejects.toMatchObject(WRONG);
  await expect(add(other.profile, codeFrom(secret))).rejects.toMatchObject({ code: 'conflict' });
  expect(await stateOf(other.profile)).toBe('unlocked');
  const twin = Object.assign(newProfile(server.url), { device: profile.device });
  await signIn(twin.api, twin.device, { username: user.username, password: PASSWORD });
  await add(profile, codeFrom(secret));
  expect(await Promise.all([profile, other.profile, twin].map(stateOf))).toEqual([
    'unlocked',
    'signed-out',
    'signed-out',
  ]);
});

it('comes before the offer to move a plan, which then needs no second code', async () => {
  const account = await protectedAccount({ plan: 'premium' });
  const pause = await (await pausedSignIn(account)).answer({ code: account.backupCodes[0] }).catch((error) => error);
  const expiry = () =>
    server.sql('select expires_at from account.transient_tickets where user_id = $1', [account.user.id]);
  const before = await expiry();
  const again = await pause.answer({}).catch((error) => error);
  expect([again.code, await expiry()]).toEqual(['device-limit', before]);
  expect((await again.answer({ moveHere: true })).accountKey).toEqual(account.accountKey);
});

it('drops a waiting sign-in when the password changes', async () => {
  const account = await protectedAccount();
  const { answer } = await pausedSignIn(account);
  await changePassword(account.profile.api, account.accountKey, PASSWORD, 'another master password');
  await expect(answer({ code: account.backupCodes[0] })).rejects.toMatchObject({ code: 'sign-in-expired' });
});

it('stores no secret or code as it is, replaces codes whole, and goes with its last factor', async () => {
  const account = await protectedAccount();
  const { api } = account.profile;
  const stored = JSON.stringify(await allRows(server.sql)).toUpperCase();
  for (const text of [account.secret, Secret.fromBase32(account.secret).hex, ...account.backupCodes])
    expect(stored).not.toContain(text);

  await provePassword(api, PASSWORD);
  const { backupCodes } = await api(factorRoutes.replaceBackupCodes, {});
  const { answer } = await pausedSignIn(account);
  await expect(answer({ code: account.backupCodes[0] })).rejects.toMatchObject(WRONG);
  await answer({ code: backupCodes[0] });

  const [{ id }] = (await api(factorRoutes.listFactors, {})).factors;
  await api(factorRoutes.removeFactor, { params: { id } });
  expect(await api(factorRoutes.listFactors, {})).toEqual({ factors: [], backupCodesLeft: 0 });
  expect(
    (await (await signInElsewhere(server.url, account.user.username)).profile.api(accountRoutes.getUser, {})).id,
  ).toBe(account.user.id);
});
