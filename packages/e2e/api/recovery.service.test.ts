import { accountRoutes, keyRoutes, recoveryRoutes } from '@holdfast/contracts';
import { createRecoveryKey, formatRecoveryKey, fromBase64, sha256, toBase64 } from '@holdfast/crypto';
import { provePassword, recover } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { losingAnswers, newAccount, newProfile, online, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';
import { kitOf } from '../support/securing.ts';

useCheapStretching();

const server = useServer({}, { noChores: true });
const NEXT = 'a remembered master password';
const WRONG = { code: 'wrong-recovery-key' };
const stateOf = async ({ profile }) => (await profile.api(accountRoutes.getUser, {})).recoveryKit;
const recoverWith = ({ user }, recoveryKey, profile = newProfile(server.url)) =>
  recover(profile.api, profile.device, { username: user.username, recoveryKey, password: NEXT });

/** Asks only whether the server takes a key, and stops before anything changes. */
async function works(device, key) {
  const profile = newProfile(server.url);
  profile.intercept = (send, { url }) => (url.endsWith('/start') ? send() : Promise.reject(new TypeError()));
  const { code } = await recoverWith(device, key, profile).catch((error) => error);
  expect(['outcome-unknown', WRONG.code]).toContain(code);
  return code !== WRONG.code;
}

it('sets a new password with the vault intact, the second factor off and other devices out', async () => {
  const device = await newAccount(server.url, { plan: 'premium' });
  await device.add('Bank', { password: 'kept' });
  await device.sync();
  await addApp(device.profile);
  const profile = newProfile(server.url);
  const typed = ` ${(await kitOf(device).show()).toLowerCase().replaceAll('-', ' ')}\n`;
  await recoverWith(device, typed, profile);
  expect((await device.sync()).error.code).toBe('signed-out');
  await profile.api(accountRoutes.getUser, {});
  await server.sql(`update account.users set subscription_plan = 'complete' where id = $1`, [device.user.id]);
  expect(await (await signInElsewhere(server.url, device.user.username, NEXT)).contents()).toEqual(
    await device.contents(),
  );
  await expect(signInElsewhere(server.url, device.user.username)).rejects.toMatchObject({ code: 'wrong-credentials' });
});

it('refuses and limits wrong keys, changes nothing, and never locks out a known device', async () => {
  const device = await newAccount(server.url);
  const [right, someoneElses] = [await kitOf(device).show(), await kitOf(await newAccount(server.url)).show()];
  const durableRows = async () => (await allRows(server.sql)).filter(({ table }) => !table.includes('rate_limits'));
  await settled(server.sql);
  const before = await durableRows();
  await expect(recoverWith(device, right.slice(1))).rejects.toMatchObject({ code: 'bad-recovery-key' });
  await expect(recoverWith({ user: { username: 'nobody-at-all' } }, right)).rejects.toMatchObject(WRONG);
  await expect(recoverWith(device, someoneElses)).rejects.toMatchObject(WRONG);
  for (let guess = 0; guess < 9; guess++)
    await expect(recoverWith(device, formatRecoveryKey(createRecoveryKey()))).rejects.toMatchObject(WRONG);
  await expect(recoverWith(device, right)).rejects.toMatchObject({ code: 'rate-limited' });
  expect(await durableRows()).toEqual(before);
  await recoverWith(device, right, device.profile);
});

it('shows the first key freely until it is saved, and a new one only after a proof', async () => {
  const device = await newAccount(server.url);
  const key = await kitOf(device).show();
  await kitOf(device).confirmSaved(key);
  expect(await stateOf(device)).toBe('saved');
  await expect(kitOf(device).show()).rejects.toMatchObject({ code: 'kit-not-kept' });
  await provePassword(device.profile.api, PASSWORD);
  const next = await kitOf(device).replace();
  expect(await kitOf(device).show()).toBe(next);
  const other = await signInElsewhere(server.url, device.user.username);
  await expect(kitOf(other).show()).rejects.toMatchObject({ code: 'proof-required' });
});

it('keeps the old key until the new one is confirmed, even if an answer is lost, and other devices go on syncing', async () => {
  const device = await newAccount(server.url);
  const other = await signInElsewhere(server.url, device.user.username);
  const [kit, old] = [kitOf(device), await kitOf(device).show()];
  await provePassword(device.profile.api, PASSWORD);

  const discarded = await kit.replace();
  await expect(kit.replace()).rejects.toMatchObject({ code: 'conflict' });
  await device.profile.api(recoveryRoutes.discardRecoveryKey, {});
  await expect(kit.confirmSaved(discarded)).rejects.toMatchObject({ code: 'conflict' });
  expect(await kit.show()).toBe(old);

  const next = await kit.replace();
  expect([await stateOf(device), await kit.show()]).toEqual(['replacing', next]);
  expect([await works(device, old), await works(device, next), await works(device, discarded)]).toEqual([
    true,
    true,
    false,
  ]);

  device.profile.intercept = losingAnswers;
  await expect(kit.confirmSaved(next)).rejects.toMatchObject({ code: 'unreachable' });
  device.profile.intercept = online;
  await kit.confirmSaved(next);
  expect([await stateOf(device), await works(device, old)]).toEqual(['saved', false]);

  const third = await signInElsewhere(server.url, device.user.username);
  await third.add('Afterwards');
  await third.sync();
  expect(await other.sync()).toMatchObject({ error: null, problems: [], revision: 1 });
  expect((await recoverWith(device, next)).accountKey).toEqual(device.accountKey);
});

it('replaces the keyring only for a client that has seen the current one, with a higher version, and not on a session alone', async () => {
  const { profile } = await newAccount(server.url);
  await provePassword(profile.api, PASSWORD);
  const [bytes, before] = ['A'.repeat(43), await profile.api(accountRoutes.getKeyring, {})];
  const base = toBase64(await sha256(fromBase64(before.envelope)));
  const change = { base, version: before.version + 1, envelope: bytes, recoveryBundle: bytes };
  for (const keyring of [
    { ...change, base: bytes },
    { ...change, version: before.version },
  ]) {
    const body = { recoveryProof: bytes, recoveryWrappedKey: bytes, keyring };
    await expect(profile.api(recoveryRoutes.addRecoveryKey, { body })).rejects.toMatchObject({ code: 'conflict' });
  }
  const body = { recoveryProof: bytes, keyring: change };
  await expect(profile.api(keyRoutes.updateKeyring, { body })).rejects.toMatchObject({ code: 'conflict' });
  expect(await profile.api(accountRoutes.getKeyring, {})).toEqual(before);
});
