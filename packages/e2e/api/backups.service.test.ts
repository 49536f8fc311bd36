// What needs the gateway or another service. The rest is tested beside the backup service.
import { backupClient } from '@holdfast/backup/testing';
import { hashOf, renamed, sampleFiles, seededPhoto, seededText, texts } from '@holdfast/backup-core/testing';
import { backupRoutes, createApi, deviceRoutes, orderRoutes } from '@holdfast/contracts';
import { deriveWriterSecrets } from '@holdfast/crypto/backup';
import { describe, expect, it } from 'vitest';
import { newBackupUser, whole } from '../support/backups.ts';
import { useServer } from '../support/in-process.ts';
import { markProved } from '../support/operations.ts';

const server = useServer({ HOLDFAST_BACKUP_QUOTA_MB: '40' });
const SHORT_WAIT = { timeout: 20_000 };

const idsOf = async (user) => (await user.list()).map(({ id }) => id);
const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const alertsOf = async (user) => (await user.alerts()).filter(({ type }) => type === 'ransomware_suspected').length;

describe('sending', () => {
  it('fails past the quota, harms no earlier backup, and still takes the vault', async () => {
    const [user, files] = [await newBackupUser(server), sampleFiles()];
    const { snapshot } = await user.backUp(files);
    await expect(user.backUp({ big: seededPhoto(3, 40e6) })).rejects.toMatchObject({
      code: 'storage-full',
      message: expect.stringContaining('40 MB'),
    });
    expect((await user.list())[0]).toMatchObject({ status: 'failed', failure: 'There was no room for it.' });
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
    expect((await user.api(backupRoutes.backUpVault, {})).status).toBe('completed');
    await markProved(server, user.user);
    await user.api(backupRoutes.deleteBackup, { params: { id: (await user.list())[1].id } });
    expect((await user.api(backupRoutes.getBackupStorage, {})).usedBytes).toBeLessThan(10e6);
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
  });

  it('knows a credential for a writer of its own, whose listing no honest backup trusts', async () => {
    const [user, files] = [await newBackupUser(server), { will: Buffer.from('All to the cat') }];
    await markProved(server, user.user);
    const { id, token } = await user.api(deviceRoutes.createCredential, { body: { name: 'Stolen' } });
    const api = createApi({
      baseUrl: server.url,
      fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, authorization: `Bearer ${token}` } }),
    });
    const thief = await backupClient(server, { ...user, api, secrets: await deriveWriterSecrets(user.keyring) });
    await thief.backUpEntries([
      { kind: 'file', path: 'will', stamp: hashOf(files.will), read: () => [Uint8Array.of(33)] },
    ]);
    await user.api(deviceRoutes.revokeCredential, { params: { id } });

    expect(await user.restore((await user.backUp(files)).snapshot.id)).toEqual(whole(files));
    expect((await user.list()).map(({ writer }) => writer)).toEqual(['owner', id]);
  });

  it('counts the bytes of an upload that declares no length', async () => {
    const user = await newBackupUser(server);
    const { id } = await user.api(backupRoutes.startFolderBackup, { body: { source: 'A'.repeat(43), header: 'AAAA' } });
    const send = (type, body) =>
      user.profile.fetch(`/api/ransomware/backups/${id}/chunks`, {
        method: 'POST',
        headers: { 'content-type': type },
        body,
        duplex: 'half',
      });
    const tooLarge = new Blob([new Uint8Array(16 * 1024 * 1024 + 1)]).stream();
    expect(await (await send('application/octet-stream', tooLarge)).json()).toMatchObject({ code: 'too-large' });
    expect(await (await send('application/json', '{}')).json()).toMatchObject({ code: 'unsupported-media-type' });
  });
});

describe('keeping', () => {
  it('prunes after 30 days, but never a chunk in use or the newest good snapshot, on any plan', async () => {
    const user = await newBackupUser(server);
    const [shared, latest] = [texts(3), texts(3, 'latest')];
    const first = (await user.backUp(shared)).snapshot;
    await user.backUp({ ...shared, passing: seededText('passing', 5000) });
    const last = (await user.backUp({ ...shared, 'x/1': latest['notes/1.txt'] })).snapshot;
    await user.api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
    await markProved(server, user.user);

    await user.passDays(29);
    expect(await idsOf(user)).toHaveLength(3);
    await refusal(user.api(backupRoutes.deleteBackup, { params: { id: first.id } }), 'snapshot-locked');
    await user.passDays(400);
    expect([await idsOf(user), user.objects('snapshots').length, user.objects('packs').length]).toEqual([
      [last.id],
      1,
      2,
    ]);
    expect(await user.restore(last.id)).toEqual(whole({ ...shared, 'x/1': latest['notes/1.txt'] }));

    await user.api(backupRoutes.deleteBackup, { params: { id: last.id } });
    await user.passDays(0);
    expect([...user.objects('snapshots'), ...user.objects('packs')]).toEqual([]);
  });

  it('holds the last good snapshot through later ones of any kind, until the user says', async () => {
    const [user, files] = [await newBackupUser(server), texts(12)];
    const good = (await user.backUp(files)).snapshot;
    const suspect = (await user.backUp(renamed(files))).snapshot;
    expect(suspect.suspicion).toEqual({ kind: 'renamed', files: 12, of: 12 });
    await expect.poll(() => alertsOf(user), SHORT_WAIT).toBe(1);
    const later = (await user.backUp({ ...files, more: Buffer.from('more') })).snapshot;
    await user.passDays(90);
    expect(await idsOf(user)).toEqual([later.id, suspect.id, good.id]);
    await markProved(server, user.user);
    await refusal(user.api(backupRoutes.deleteBackup, { params: { id: good.id } }), 'snapshot-locked');
    expect(await user.restore(good.id)).toEqual(whole(files));

    const meant = (await user.backUp(renamed(files))).snapshot;
    await user.api(backupRoutes.clearSuspicion, { params: { id: meant.id } });
    expect((await user.backUp(renamed(files))).snapshot.suspicion).toBeNull();
    await user.api(backupRoutes.releaseHold, { params: { id: good.id } });
    await expect.poll(() => alertsOf(user), SHORT_WAIT).toBe(0);
    await user.passDays(1);
    expect(await idsOf(user)).not.toContain(good.id);
  });

  it('rebuilds the index from storage, with its locks and holds', async () => {
    const rebuild = () => server.operator(backupRoutes.rebuildBackupIndex, { body: {} });
    const user = await newBackupUser(server);
    await user.backUp(texts(12));
    await user.backUp(renamed(texts(12)));
    await user.api(backupRoutes.backUpVault, {});
    const before = await user.list();
    for (const table of ['snapshots', 'packs'])
      await server.sql(`delete from backup.${table} where user_id = $1`, [user.userId]);
    expect(await user.list()).toEqual([]);
    expect(await rebuild()).toMatchObject({ snapshots: 3 });
    const unlocked = (list) =>
      list.map((snapshot) => ({ ...snapshot, lockedUntil: Date.parse(snapshot.lockedUntil) > Date.now() }));
    expect(unlocked(await user.list())).toEqual(unlocked(before));
    expect(await user.restore(before[2].id)).toEqual(whole(texts(12)));
    expect(await rebuild()).toMatchObject({ packs: 0, snapshots: 0 });
  });

  it('removes an erased account’s objects as their locks end, and no sooner', async () => {
    const user = await newBackupUser(server);
    await user.backUp(texts(2));
    await server.sql('delete from account.users where id = $1', [user.user.id]);
    await server.bus.publish({ id: crypto.randomUUID(), type: 'account.erased', data: { userId: user.user.id } });
    await expect
      .poll(() => server.sql('select from backup.packs where user_id = $1', [user.user.id]), SHORT_WAIT)
      .toEqual([]);
    const left = async (days) =>
      user.passDays(days).then(() => [user.objects('snapshots').length, user.objects('packs').length]);
    expect([await left(29), await left(2), await left(4)]).toEqual([
      [1, 1],
      [0, 1],
      [0, 0],
    ]);
  });
});
