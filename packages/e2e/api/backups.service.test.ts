import fs from 'node:fs';
import { Unreadable } from '@holdfast/backup-core';
import { writeChunks } from '@holdfast/backup-core/frames';
import { backupRoutes, orderRoutes } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { newBackupUser, whole } from '../support/backups.ts';
import { offline, online } from '../support/client.ts';
import { renamed, sampleFiles, seededBytes, seededPhoto, seededText, texts } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';
import { markProved } from '../support/operations.ts';

const server = useServer({ HOLDFAST_BACKUP_QUOTA_MB: '40' });
const SOON = { timeout: 20_000 };

const idsOf = async (user) => (await user.list()).map(({ id }) => id);
const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const alertsOf = async (user) => (await user.alerts()).filter(({ type }) => type === 'ransomware_suspected').length;

describe('sending', () => {
  it('compresses, and sends only what the account has not stored', async () => {
    const user = await newBackupUser(server);
    const [film, prose] = [seededPhoto(1, 12e6), seededText(1, 1e6)];
    expect((await user.backUp({ prose }, { name: 'Prose' })).sentBytes).toBeLessThan(6e5);
    expect((await user.backUp({ film, copy: film })).sentBytes).toBeLessThan(12.5e6);
    expect((await user.backUp({ film, copy: film })).sentBytes).toBe(0);
    const edited = { elsewhere: Buffer.concat([Buffer.from('A new start'), film]), prose };
    const { sentBytes, snapshot } = await user.backUp(edited, { name: 'Another folder' });
    expect(sentBytes).toBeLessThan(4.5e6);
    expect(await user.restore(snapshot.id)).toEqual(whole(edited));
    expect((await (await newBackupUser(server)).backUp({ prose })).sentBytes).toBeGreaterThan(1e5);
  });

  it('takes more files than one page, batch or request holds', async () => {
    const [user, files] = [
      await newBackupUser(server),
      Object.fromEntries(Array.from({ length: 4500 }, (_, n) => [`${n % 7}/${n}`, Buffer.from(String(n))])),
    ];
    await user.backUp(files);
    const { snapshot, sentBytes } = await user.backUp({ ...files, '3/new': Buffer.from('new') });
    expect(sentBytes).toBeLessThan(250_000);
    expect(await user.restore(snapshot.id)).toEqual(whole({ ...files, '3/new': 'new' }));
  });

  it('goes on from an interrupted backup, whose chunks no pruning takes', async () => {
    const [user, files] = [await newBackupUser(server), { film: seededPhoto(2, 24e6) }];
    let uploads = 0;
    user.profile.intercept = (send, { url }) => (url.endsWith('/chunks') && ++uploads > 2 ? offline() : send());
    await refusal(user.backUp(files), 'unreachable');
    user.profile.intercept = online;
    const [stopped] = await user.list();
    expect(stopped).toMatchObject({ status: 'failed', failure: 'It was interrupted.' });
    await refusal(user.restore(stopped.id), 'conflict');
    await user.api(backupRoutes.claimChunks, { params: { id: stopped.id }, body: { ids: [] } });
    expect((await user.list())[0].status).toBe('failed');

    await server.sql(`update backup.packs set locked_until = now() where user_id = $1`, [user.user.id]);
    await user.passDays(6);
    const { snapshot, isResumed, sentBytes } = await user.backUp(files);
    expect([snapshot.id, isResumed, sentBytes < 8e6]).toEqual([stopped.id, true, true]);
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
    const locks = await server.sql('select locked_until from backup.packs where user_id = $1', [user.user.id]);
    expect(locks.filter((row) => row.locked_until < new Date(snapshot.lockedUntil))).toEqual([]);
  });

  it('lists a file that fails while it is read, and goes on', async () => {
    const user = await newBackupUser(server);
    function* failing() {
      yield new Uint8Array(9e6);
      throw new Unreadable('The disk reported an error.');
    }
    const entries = [
      { kind: 'file', path: 'a', read: failing },
      { kind: 'file', path: 'b', read: () => [Uint8Array.of(1)] },
    ];
    const { snapshot, ...totals } = await user.backUpEntries(entries);
    expect(totals).toMatchObject({ files: 1, bytes: 1, skipped: 1 });
    expect(await user.restore(snapshot.id)).toEqual({ ...whole({ b: Buffer.of(1) }), omitted: ['not-backed-up a'] });
  });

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

  it('never replaces a chunk, and completes no snapshot that names a missing one', async () => {
    const [user, files] = [await newBackupUser(server), texts(1)];
    const { snapshot } = await user.backUp(files);
    const params = await user.api(backupRoutes.startFolderBackup, {
      body: { source: snapshot.source, header: 'AAAA' },
    });
    const upload = (bytes) => user.api(backupRoutes.uploadChunks, { params: { id: params.id }, bytes });
    const stored = await server.sql('select id from backup.chunks where user_id = $1', [user.user.id]);
    const junk = writeChunks(stored.map(({ id }) => ({ id, bytes: Uint8Array.of(1, 2, 3) })));
    await upload(junk);
    expect(await user.restore(snapshot.id)).toEqual(whole(files));

    const vaultPage = writeChunks([{ id: 'A'.repeat(43), bytes: Uint8Array.of(1) }]);
    for (const bytes of [junk.slice(0, -1), Uint8Array.of(9, 0, 0, 0, 0), vaultPage])
      await refusal(upload(bytes), 'invalid-request');
    const absent = [seededBytes(1, 32).toString('base64url')];
    for (const named of [
      { ids: absent, pages: [] },
      { ids: [], pages: absent },
    ])
      await refusal(
        user.api(backupRoutes.commitBackup, {
          params: { id: params.id },
          body: { ...named, header: 'AAAA', suspicion: null },
        }),
        'conflict',
      );
  });

  it('counts every manifest against the quota', async () => {
    const user = await newBackupUser(server);
    const { snapshot } = await user.backUp(texts(1));
    const { id, previous } = await user.api(backupRoutes.startFolderBackup, {
      body: { source: snapshot.source, header: 'AAAA' },
    });
    const body = { ids: [], pages: Array(20_000).fill(previous.pages[0]), header: 'AAAA', suspicion: null };
    await Promise.allSettled([1, 2, 3].map(() => user.api(backupRoutes.commitBackup, { params: { id }, body })));
    const stored = [...user.objects('snapshots'), ...user.objects('packs')].reduce(
      (sum, file) => sum + fs.statSync(file).size,
      0,
    );
    expect((await user.api(backupRoutes.getBackupStorage, {})).usedBytes).toBe(stored);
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
    await expect.poll(() => alertsOf(user), SOON).toBe(1);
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
    await expect.poll(() => alertsOf(user), SOON).toBe(0);
    await user.passDays(1);
    expect(await idsOf(user)).not.toContain(good.id);
  });

  it('keeps an old snapshot for 30 days after the one that replaces it, however empty that is', async () => {
    const user = await newBackupUser(server);
    const { snapshot } = await user.backUp(texts(2));
    await user.passDays(35);
    const empty = (await user.backUp({})).snapshot;
    await user.passDays(29);
    expect(await user.restore(snapshot.id)).toEqual(whole(texts(2)));
    await user.passDays(2);
    expect(await idsOf(user)).toEqual([empty.id]);
  });

  it('removes an erased account’s objects as their locks end, and no sooner', async () => {
    const user = await newBackupUser(server);
    await user.backUp(texts(2));
    await server.bus.publish({ id: crypto.randomUUID(), type: 'account.erased', data: { userId: user.user.id } });
    await expect
      .poll(() => server.sql('select from backup.packs where user_id = $1', [user.user.id]), SOON)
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
