import fs from 'node:fs';
import { openDownload, unlockDownload } from '@holdfast/backup-core';
import { backupClient, whole } from '@holdfast/backup/testing';
import {
  accountRoutes,
  backupRoutes,
  createApi,
  deviceRoutes,
  factorRoutes,
  keyRoutes,
  safetyRoutes,
} from '@holdfast/contracts';
import {
  fromBase64,
  open,
  openKeyring,
  parseRecoveryKey,
  sealHead,
  sealKeyring,
  sha256,
  toBase64,
  unwrapAccountKey,
} from '@holdfast/crypto';
import { openBackupReader } from '@holdfast/crypto/backup';
import { openRecoveryBundle } from '@holdfast/crypto/recovery-bundle';
import {
  changePassword,
  fetchKeyring,
  provePassword,
  recover,
  resume,
  signIn,
  wrapForResume,
} from '@holdfast/vault-core';
import { openDevice as openBareEngine } from '@holdfast/vault-core/testing';
import { describe, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, offline, openDevice, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';
import { accountsOn, codeOf, kinds, passwordsOf, SYNCED } from '../support/secured-accounts.ts';
import { kitOf, NEW_PASSWORD, NOTHING_KEPT, secure, securingOf, signInAgain } from '../support/securing.ts';

useCheapStretching();

const server = useServer({}, { noChores: true });
const { expectEverySave, newOwner, recoverWith, rowsOf } = accountsOn(server);
const LAPSE_CHORE_MS = 10 * 60_000;

const logOf = async ({ profile }) =>
  (await profile.api(safetyRoutes.listSecurityEvents, { query: {} })).events.map(({ kind }) => kind);
describe('an intruder', () => {
  it('with an old password, kit, profile, credential and copy of storage is out for good', async () => {
    const owner = await newOwner({ email: 'owner@example.test' });
    const { username } = owner.user;
    const backUpAs = async ({ profile: { api }, accountKey, user }) =>
      backupClient(server, { userId: user.id, api, keyring: (await fetchKeyring(api, accountKey)).keyring });
    const oldBackups = await backUpAs(owner);
    const oldFiles = { 'old.txt': Buffer.from('written before') };
    const { snapshot: oldSnapshot } = await oldBackups.backUp(oldFiles);

    // The intruder signs in, digs in, and copies the owner's own profile too.
    const intruder = await signInElsewhere(server.url, username);
    const { api } = intruder.profile;
    const { backupCodes } = await addApp(owner.profile);
    const pause = await signIn(api, intruder.profile.device, { username, password: PASSWORD }).catch((e) => e);
    await pause.answer({ code: backupCodes[0] });
    const [ownFactor] = (await api(factorRoutes.listFactors, {})).factors;
    await server.sql(
      `insert into account.factors (user_id, kind, name, key, credential_id, counter) values ($1, 'key', 'Planted', '', 'AAAA', 0)`,
      [owner.user.id],
    );
    await provePassword(api, PASSWORD);
    await api(accountRoutes.updateUser, { body: { email: 'intruder@example.test' } });
    const plantedKit = await kitOf(intruder).replace();
    const { token } = await api(deviceRoutes.createCredential, { body: { name: 'Planted' } });
    const headers = { authorization: `Bearer ${token}` };
    const credentialApi = createApi({ baseUrl: server.url, fetch: (url, init) => fetch(url, { ...init, headers }) });
    expect(await codeOf(credentialApi(backupRoutes.listBackups, {}))).not.toBe('signed-out');
    const copied = Object.assign(newProfile(server.url), {
      cookie: owner.profile.cookie,
      device: owner.profile.device,
    });
    const resumeHalf = await wrapForResume(copied.api, owner.accountKey);
    const { keyring: oldKeyring } = await fetchKeyring(api, intruder.accountKey);
    const oldObjects = oldBackups.objects('snapshots');

    const secured = await secure(owner, { kept: { factorIds: [ownFactor.id], email: 'owner@example.test' } });
    await secured.add('Written since', { password: 'never theirs' });
    expect(await secured.sync()).toMatchObject(SYNCED);
    const newBackups = await backUpAs(secured);
    const { snapshot: newSnapshot } = await newBackups.backUp({ 'new.txt': Buffer.from('written since') });
    await secured.profile.api(backupRoutes.backUpVault, {});

    expect(secured.user).toMatchObject({ email: null, recoveryKit: 'saved', securing: null });
    expect(await secured.profile.api(factorRoutes.listFactors, {})).toMatchObject({
      factors: [{ id: ownFactor.id }],
      backupCodesLeft: 0,
    });
    expect({
      password: await codeOf(signInElsewhere(server.url, username)),
      knownDevice: await codeOf(signIn(copied.api, copied.device, { username, password: PASSWORD })),
      session: await codeOf(api(accountRoutes.getKeyring, {})),
      copiedSession: await codeOf(resume(copied.api, resumeHalf)),
      credential: await codeOf(credentialApi(backupRoutes.listBackups, {})),
      kit: await codeOf(recoverWith(owner, owner.oldKit)),
      plantedKit: await codeOf(recoverWith(owner, plantedKit)),
    }).toEqual({
      password: 'wrong-credentials',
      knownDevice: 'wrong-credentials',
      session: 'signed-out',
      copiedSession: 'signed-out',
      credential: 'signed-out',
      kit: 'wrong-recovery-key',
      plantedKit: 'wrong-recovery-key',
    });

    // Now the intruder gets all that the server stores. The same tries succeed with the owner's new keys.
    const [credentials] = await rowsOf('account.credentials', owner);
    const [[vault], records] = [await rowsOf('vault.vaults', owner), await rowsOf('vault.records', owner)];
    const manifests = newBackups
      .objects('snapshots')
      .filter((file) => !oldObjects.includes(file))
      .map((file) => fs.readFileSync(file))
      .map((bytes) => openDownload((at, length) => new Uint8Array(bytes.subarray(at, at + length))).manifest);
    const folder = manifests.find(({ id }) => id === newSnapshot.id);
    const bytes = (value) => new Uint8Array(value);
    async function whatOpens({ accountKey, keys }, keyring, kit) {
      // As if under any id, so that it is the key that fails and not its name.
      const renamed = keys.all.map(({ key }) => ({ key, id: secured.keys.current.id }));
      const backupKeys = keyring.backup.keys.map(({ key }) => ({ key, id: newBackups.keyring.backup.current }));
      const reader = await openBackupReader({ backup: { keys: backupKeys.slice(-1) } });
      const openInVault = (kind, associatedData, envelope) =>
        open(renamed.slice(-1), [kind, keys.vaultId, ...associatedData], bytes(envelope));
      const tries = await Promise.allSettled([
        openKeyring(accountKey, credentials.keyring_version, bytes(credentials.keyring)),
        unwrapAccountKey('recovery', parseRecoveryKey(kit), bytes(credentials.recovery_wrapped_key)),
        openRecoveryBundle(parseRecoveryKey(kit), bytes(credentials.recovery_bundle)),
        openInVault('head', [Number(vault.revision)], vault.head),
        ...records.map(({ id, revision, envelope }) => openInVault('record', [id, Number(revision)], envelope)),
        ...manifests.map((manifest) => unlockDownload(manifest, kit)),
        reader.openListing(['backup-header', folder.source], fromBase64(folder.header)),
      ]);
      return [...new Set(tries.map(({ status }) => status))];
    }
    expect(records).toHaveLength(3);
    expect(await whatOpens(intruder, oldKeyring, owner.oldKit)).toEqual(['rejected']);
    expect(await whatOpens(intruder, oldKeyring, plantedKit)).toEqual(['rejected']);
    expect(await whatOpens(secured, newBackups.keyring, secured.recoveryKey)).toEqual(['fulfilled']);

    expect(newBackups.keyring).not.toHaveProperty('recoveryKey');
    const reader = await openBackupReader(newBackups.keyring);
    expect([oldSnapshot, newSnapshot].map(({ header }) => reader.isUnderOldKeys(header))).toEqual([true, false]);
    expect(await newBackups.restore(oldSnapshot.id)).toEqual(whole(oldFiles));
    expect((await recoverWith(owner, secured.recoveryKey)).accountKey).toEqual(secured.accountKey);
  });

  it('cannot use up the versions or key ids that securing needs', async () => {
    const owner = await newOwner();
    const { api } = owner.profile;
    const { keyring, sealed } = await fetchKeyring(api, owner.accountKey);
    const HIGHEST = 2 ** 31 - 1;
    async function plant(version) {
      const backup = { current: HIGHEST, keys: [...keyring.backup.keys, { ...keyring.backup.keys[0], id: HIGHEST }] };
      const envelope = toBase64(await sealKeyring(owner.accountKey, { ...keyring, version, backup }));
      const change = {
        version,
        envelope,
        base: toBase64(await sha256(fromBase64(sealed.envelope))),
        recoveryBundle: 'AA',
      };
      const { wrappedKey: recoveryWrappedKey, proofHash: recoveryProofHash } = keyring.kit;
      const body = { keyring: change, keyId: HIGHEST, recoveryWrappedKey, recoveryProofHash, isKitSaved: true };
      return codeOf(api(keyRoutes.putKeysBack, { body }));
    }
    await provePassword(api, PASSWORD);
    expect([await plant(HIGHEST), await plant(100)]).toEqual(['conflict', 'worked']);
    // That was the highest version allowed, and a second later there is one more.
    await server.sql(`update account.users set created_at = created_at - interval '1 s' where id = $1`, [
      owner.user.id,
    ]);
    expect((await secure(owner)).engine.status).toMatchObject(SYNCED);
  });

  it('loses a copied session in the transaction itself, whether or not the gateway hears of it', async () => {
    const owner = await newOwner();
    const [before] = await rowsOf('account.gateway_access', owner);
    await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    expect(
      (await rowsOf('account.gateway_access', owner)).map(({ device_id }) => device_id === before.device_id),
    ).toEqual([false]);
  });

  it('who once signed in learns no recovery key once the kit is saved, and each use of one is logged', async () => {
    const owner = await newOwner();
    const { keyring } = await fetchKeyring(owner.profile.api, owner.accountKey);
    expect(JSON.stringify(keyring)).not.toContain(toBase64(parseRecoveryKey(owner.oldKit)));
    await provePassword(owner.profile.api, PASSWORD);
    expect(await codeOf(kitOf(owner).show())).toBe('kit-not-kept');

    const { api, device } = newProfile(server.url);
    const onlyStart = (route, input) => (route.path.endsWith('/start') ? api(route, input) : offline());
    const recovery = { username: owner.user.username, recoveryKey: owner.oldKit, password: NEW_PASSWORD };
    await expect(recover(onlyStart, device, recovery)).rejects.toThrow();
    expect(await logOf(owner)).toContain('recovery-started');
  });
});

describe('while securing is under way', () => {
  it('no kit works, until it is given up or lapses', async () => {
    const owner = await newOwner();
    const { api } = owner.profile;
    const newKit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    expect(await codeOf(recoverWith(owner, owner.oldKit))).toBe('conflict');
    expect(await codeOf(changePassword(api, owner.accountKey, NEW_PASSWORD, PASSWORD))).toBe('conflict');
    expect(await codeOf(kitOf(owner).replace())).toBe('conflict');
    await owner.add('Held back');
    expect((await owner.sync()).error.code).toBe('saves-held');
    await securingOf(owner).giveUp(NEW_PASSWORD);
    expect(await owner.sync()).toMatchObject(SYNCED);
    expect((await signInAgain(owner)).user.securing).toBeNull();
    expect(await codeOf(securingOf(owner).finish(NEW_PASSWORD, newKit))).toBe('conflict');

    await securingOf(owner).start(NEW_PASSWORD, PASSWORD, NOTHING_KEPT);
    expect(await codeOf(securingOf(owner).finish(PASSWORD, newKit))).toBe('conflict');
    await server.sql(`update account.credentials set securing_until = now() - interval '1 minute' where user_id = $1`, [
      owner.user.id,
    ]);
    server.runChores(LAPSE_CHORE_MS);
    await expect.poll(async () => (await logOf(owner)).filter((kind) => kind === 'securing-given-up')).toHaveLength(2);
    expect((await api(accountRoutes.getUser, {})).securing).toEqual({ until: null });
    expect(await codeOf(recoverWith(owner, newKit))).toBe('wrong-recovery-key');
    expect(await codeOf(recoverWith(owner, owner.oldKit))).toBe('worked');
  });

  it('another device can finish it, and a save that meets the freeze waits and then arrives', async () => {
    const owner = await newOwner();
    const kit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    const other = await signInElsewhere(server.url, owner.user.username, NEW_PASSWORD);
    // Such as a client that knows nothing of holding saves back.
    const heedless = await openBareEngine(owner.profile, { user: owner.user, keys: owner.keys }, owner.store);
    let met;
    other.profile.intercept = async (send, { url, method }) => {
      if (url.endsWith('/securing') && method === 'PUT') {
        await heedless.add('At the last moment', { password: 'late' });
        met = await heedless.sync();
      }
      return send();
    };
    expect(await securingOf(other).resume(NEW_PASSWORD)).toBe(kit);
    await securingOf(other).finish(NEW_PASSWORD, kit);
    expect(met).toMatchObject({ unsent: 1, error: { code: 'vault-frozen' } });
    expect((await owner.sync()).error.code).toBe('signed-out');
    await expectEverySave(await signInAgain(other), owner, ['At the last moment late', 'Bank second']);
  });

  it('a vault that the intruder has broken delays only the new keys, until it is repaired', async () => {
    const owner = await newOwner();
    const [{ revision }] = await rowsOf('vault.vaults', owner);
    const head = {
      revision: Number(revision),
      keyringVersion: 99,
      counters: {},
      root: toBase64(await sha256(new Uint8Array())),
    };
    await server.sql('update vault.vaults set head = $2 where id = $1', [
      owner.user.id,
      Buffer.from(await sealHead(owner.keys, head)),
    ]);
    const kit = await securingOf(owner).start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
    expect(await codeOf(securingOf(owner).finish(NEW_PASSWORD, kit))).toBe('needs-repair');
    expect(await owner.sync('repair')).toMatchObject(SYNCED);
    await securingOf(owner).finish(NEW_PASSWORD, kit);
    expect(await (await signInAgain(owner)).sync()).toMatchObject(SYNCED);
  });
});

it('secures an empty vault, and secures an account twice', async () => {
  const once = await secure(await newAccount(server.url));
  await once.add('Bank', { password: 'kept' });
  const twice = await secure(once, { current: NEW_PASSWORD, next: PASSWORD });
  expect(twice.keys.all).toHaveLength(3);
  const newcomer = await signInElsewhere(server.url, once.user.username);
  expect([newcomer.engine.status, await passwordsOf(newcomer)]).toMatchObject([SYNCED, ['Bank kept']]);
});

it('offers no repair to a tab that still has the old keys', async () => {
  const owner = await newOwner();
  await secure(owner);
  const stale = await openDevice(owner.profile, owner);
  expect(kinds((await stale.sync()).problems)).toContain('keyring-outdated');
  expect((await stale.sync('repair')).error.code).toBe('keyring-outdated');
});
