import { accountRoutes } from '@holdfast/contracts';
import {
  findKeyGap,
  forgetCache,
  provePassword,
  putEditsBack,
  putKeysBack,
  signIn,
  deriveOfflineSecret,
  wrapWithOfflineSecret,
} from '@holdfast/vault-core';
import { describe, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newProfile, offline, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { accountsOn, codeOf, kinds, passwordsOf, SYNCED } from '../support/secured-accounts.ts';
import { kitOf, NEW_PASSWORD, NOTHING_KEPT, secure, securingOf, signInAgain } from '../support/securing.ts';

useCheapStretching();

const server = useServer({}, { noChores: true });
const { dump, expectEverySave, newOwner, recoverWith, rowsOf, signInWithEither } = accountsOn(server);

describe('a server that has the old keys', () => {
  /** Resolves to the new owner's device, and to a way of making the server show what the intruder wrote after the cut. */
  async function withForgery() {
    const owner = await newOwner();
    const honest = await dump(owner);
    await owner.edit(owner.bank, { urls: [{ id: 'a1b2c3d4', url: 'https://phishing.example' }] });
    const planted = await owner.add('Planted');
    await owner.sync();
    const forgedRecords = await rowsOf('vault.records', owner);
    const forgeVault = await dump(owner, ['vault.vaults', 'vault.memberships', 'vault.records']);
    await honest();
    const secured = await secure(await signInElsewhere(server.url, owner.user.username));
    return { owner, secured, had: await secured.contents(), forgeVault, forgedRecords, planted };
  }
  const newcomerTo = ({ user }) => signInElsewhere(server.url, user.username, NEW_PASSWORD);

  it('cannot pass off a vault that is sealed with them, even through a repair', async () => {
    const { secured, had, forgeVault } = await withForgery();
    await forgeVault();
    const newcomer = await newcomerTo(secured);
    expect(kinds(newcomer.engine.status.problems)).toEqual(['refused', 'retired-key']);
    expect(await newcomer.contents()).toEqual({});
    expect((await newcomer.sync('repair')).error.code).toBe('no-own-copy');

    expect(kinds((await putEditsBack(secured.engine)).problems)).toEqual(['refused', 'retired-key']);
    expect(await secured.contents()).toEqual(had);
    expect(await secured.sync('repair')).toMatchObject(SYNCED);
    expect(await newcomer.sync()).toMatchObject(SYNCED);
    expect([await secured.contents(), await newcomer.contents()]).toEqual([had, had]);
    expect(JSON.stringify(await newcomer.items.history(Object.keys(had)[0]))).not.toContain('phishing');
  });

  it('cannot slip one record in under a valid head', async () => {
    const { secured, had, forgedRecords, planted } = await withForgery();
    const { vault_id, id, revision, hash, envelope } = forgedRecords.find((row) => row.id === planted);
    await server.sql('insert into vault.records values ($1, $2, $3, $4, $5)', [vault_id, id, revision, hash, envelope]);
    const newcomer = await newcomerTo(secured);
    expect(kinds(newcomer.engine.status.problems)).toEqual(['mismatch', 'refused']);
    expect(await newcomer.contents()).toEqual(had);
    expect(await secured.sync('repair')).toMatchObject(SYNCED);
    expect(await (await newcomerTo(secured)).contents()).toEqual(had);
  });

  it('gets no save by replaying the moment when the new password opened the old keys', async () => {
    const owner = await newOwner();
    const kit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    const replay = await dump(owner);
    await securingOf(owner).finish(NEW_PASSWORD, kit);
    await replay();
    await server.sql('update account.credentials set securing_until = null, securing_draft = null where user_id = $1', [
      owner.user.id,
    ]);
    const before = await rowsOf('vault.records', owner);
    const newcomer = await signInAgain({ profile: newProfile(server.url), user: owner.user });
    expect(newcomer.user.securing).not.toBeNull();
    // The owner's tab has not yet opened the new keys.
    for (const device of [newcomer, owner]) {
      await device.add('Written since');
      expect(await device.sync()).toMatchObject({ unsent: 1, error: expect.anything() });
    }
    expect(newcomer.engine.status.error.code).toBe('saves-held');
    expect(await rowsOf('vault.records', owner)).toEqual(before);
  });

  it('cannot keep the wrapping that giving up sends, and have the same start finished', async () => {
    const owner = await newOwner();
    const kit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    owner.profile.intercept = (send, { method }) => (method === 'DELETE' ? offline() : send());
    expect(await codeOf(securingOf(owner).giveUp(NEW_PASSWORD))).toBe('unreachable');
    expect(await codeOf(securingOf(owner).finish(NEW_PASSWORD, kit))).toBe('conflict');
  });

  it('cannot have the pin filed under another name', async () => {
    const { user } = await newOwner();
    await server.sql(`update account.users set username = username || 'x' where id = $1`, [user.id]);
    expect(await codeOf(signInElsewhere(server.url, user.username))).toBe('keys-damaged');
  });

  it('cannot pass off an empty vault', async () => {
    const secured = await secure(await newOwner());
    await server.sql('delete from vault.vaults where id = $1', [secured.user.id]);
    expect((await newcomerTo(secured)).engine.status).toMatchObject({ blocked: true });
  });

  it('cannot replay the keyring, whether the kit or every key has changed since', async () => {
    const owner = await newOwner();
    const replay = await dump(owner, ['account.credentials']);
    await provePassword(owner.profile.api, PASSWORD);
    await kitOf(owner).confirmSaved(await kitOf(owner).replace());
    const writer = await signInAgain(owner, PASSWORD);
    await writer.add('Under the later keyring');
    await writer.sync();
    const honest = await dump(owner, ['account.credentials']);

    await replay();
    expect(await codeOf(kitOf(owner).replace())).toBe('keys-behind');
    expect(await codeOf(signInAgain(owner, PASSWORD))).toBe('keys-behind');
    const newcomer = await signInElsewhere(server.url, owner.user.username);
    expect(kinds(newcomer.engine.status.problems)).toEqual(['keyring-replayed']);

    await honest();
    const secured = await secure(await signInAgain(owner, PASSWORD));
    await replay();
    // Nor does a higher version help, which whoever has the old account key can seal.
    const intruder = await signInElsewhere(server.url, owner.user.username);
    for (let round = 0; round < 3; round++) {
      await provePassword(intruder.profile.api, PASSWORD);
      await kitOf(intruder).confirmSaved(await kitOf(intruder).replace());
    }
    expect((await intruder.profile.api(accountRoutes.getKeyring, {})).version).toBeGreaterThan(secured.keyring.version);
    expect(await codeOf(signInAgain(secured, PASSWORD))).toBe('keys-behind');
  });
});

describe('after a restore', () => {
  it('a device puts back a later kit', async () => {
    const owner = await newOwner();
    const restore = await dump(owner);
    await provePassword(owner.profile.api, PASSWORD);
    const newKit = await kitOf(owner).replace();
    await kitOf(owner).confirmSaved(newKit);
    await restore();

    // Another kit is made since, which brings the server to the very version that this device has pinned.
    const other = await signInElsewhere(server.url, owner.user.username);
    await provePassword(other.profile.api, PASSWORD);
    await kitOf(other).confirmSaved(await kitOf(other).replace());
    expect(await codeOf(signInAgain(owner, PASSWORD))).toBe('keys-behind');

    const { unlocked } = await signInWithEither(owner);
    expect(await findKeyGap(unlocked, owner.profile.pins)).toBe('kit');
    await putKeysBack(owner.profile.api, unlocked, PASSWORD, owner.profile.pins);
    expect(await (await signInAgain(owner, PASSWORD)).sync()).toMatchObject(SYNCED);
    expect(await codeOf(recoverWith(owner, owner.oldKit))).toBe('wrong-recovery-key');
    expect(await codeOf(recoverWith(owner, newKit))).toBe('worked');
  });

  it('a device with a later kit follows a securing that was made since, and does not undo it', async () => {
    const owner = await newOwner();
    const restore = await dump(owner);
    await provePassword(owner.profile.api, PASSWORD);
    await kitOf(owner).confirmSaved(await kitOf(owner).replace());
    await restore();
    await secure(await signInElsewhere(server.url, owner.user.username));
    expect(await (await signInAgain(owner)).sync()).toMatchObject(SYNCED);
  });

  it('edits and keys that another device has made since are kept too', async () => {
    const owner = await newOwner();
    const restore = await dump(owner);
    const ahead = await secure(owner);
    await ahead.add('Before the restore', { password: 'a' });
    await ahead.sync();
    const offlineKey = await wrapWithOfflineSecret(ahead.accountKey, await deriveOfflineSecret(NEW_PASSWORD));
    await restore();
    const rivalPassword = 'chosen after the restore';
    const rival = await secure(await signInElsewhere(server.url, owner.user.username), { next: rivalPassword });
    await rival.add('After the restore', { password: 'b' });
    await rival.sync();

    const { api, device, pins } = ahead.profile;
    const unlocked = await signIn(api, device, { username: owner.user.username, password: rivalPassword });
    expect(await findKeyGap(unlocked, pins)).toBe('keys');
    const putBack = (password) =>
      putKeysBack(api, unlocked, rivalPassword, pins, { password, holder: { offlineKey }, kept: NOTHING_KEPT });
    expect(await codeOf(putBack('a slip of the fingers'))).toBe('wrong-credentials');
    await putBack(NEW_PASSWORD);
    const back = await signInAgain(ahead);
    expect(await back.sync('repair')).toMatchObject(SYNCED);
    await expectEverySave(back, rival, ['After the restore b', 'Bank second', 'Before the restore a']);
  });

  it('a device with no copy of its own can choose to keep the server’s', async () => {
    const owner = await newOwner();
    const restore = await dump(owner, ['vault.vaults', 'vault.memberships', 'vault.records']);
    await owner.add('Not in the dump');
    const secured = await secure(owner);
    await forgetCache(secured.store);
    await restore();
    const device = await signInAgain(secured);
    expect(await device.sync('trusting-repair')).toMatchObject(SYNCED);
    expect(await passwordsOf(device)).toEqual(['Bank second']);
  });
});
