/** What the tests of "Secure my account" share, on a server in this process. */
import { recover, signIn } from '@holdfast/vault-core';
import { expect } from 'vitest';
import { newAccount, newProfile, online, PASSWORD, signInElsewhere } from './client.ts';
import { kitOf, NEW_PASSWORD, signInAgain } from './securing.ts';
import { idColumnOf, saveRows, VAULT_TABLES } from './user-rows.ts';

export const SYNCED = { error: null, blocked: false, problems: [], unsent: 0, unresealed: 0 };

export const kinds = (findings) => findings.map(({ kind }) => kind).sort();

export const codeOf = (attempt) =>
  attempt.then(
    () => 'worked',
    (error) => error.code,
  );

export const passwordsOf = async (device) =>
  Object.values(await device.contents())
    .map(({ siteName, password }) => `${siteName} ${password}`)
    .sort();

export function accountsOn(server) {
  function recoverWith({ user }, recoveryKey) {
    const { api, device } = newProfile(server.url);
    return recover(api, device, { username: user.username, recoveryKey, password: 'the intruder’s own choice' });
  }

  /** An account with a saved kit, and a login that has been edited. */
  async function newOwner(options) {
    const owner = await signInAgain(await newAccount(server.url, options), PASSWORD);
    const oldKit = await kitOf(owner).show();
    await kitOf(owner).confirmSaved(oldKit);
    const bank = await owner.add('Bank', { password: 'first' });
    await owner.edit(bank, { password: 'second' });
    await owner.sync();
    return { ...owner, oldKit, bank };
  }

  const dump = ({ user }, tables = ['account.credentials', ...VAULT_TABLES]) => saveRows(server.sql, user.id, tables);

  /** Resolves to the device, signed in with the one password that works. */
  async function signInWithEither(device) {
    device.profile.intercept = online;
    const tries = [];
    for (const password of [PASSWORD, NEW_PASSWORD]) {
      const { api, device: token } = device.profile;
      const unlocked = await signIn(api, token, { username: device.user.username, password }).catch((error) => error);
      if (unlocked.code) expect(unlocked.code).toBe('wrong-credentials');
      else tries.push({ password, unlocked });
    }
    expect(tries).toHaveLength(1);
    return tries[0];
  }

  async function expectEverySave(owner, other, expected) {
    const returned = await signInAgain(other);
    for (const device of [owner, returned, owner]) expect(await device.sync()).toMatchObject(SYNCED);
    const newcomer = await signInElsewhere(server.url, owner.user.username, NEW_PASSWORD);
    expect(newcomer.engine.status).toMatchObject({ ...SYNCED, notices: [] });
    expect(await passwordsOf(newcomer)).toEqual(expected);
  }

  const rowsOf = (table, { user }) => server.sql(`select * from ${table} where ${idColumnOf(table)} = $1`, [user.id]);

  return { dump, expectEverySave, newOwner, recoverWith, rowsOf, signInWithEither };
}
