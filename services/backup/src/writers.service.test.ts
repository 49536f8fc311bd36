import fs from 'node:fs';
import { handOverBackups, openDownload, readPages, streamCodec, unlockDownload } from '@holdfast/backup-core';
import { writeChunks } from '@holdfast/backup-core/frames';
import { hashOf, renamed, seededPhoto, texts } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { whole } from '../testing/backup-client.ts';
import { useBackupService } from '../testing/use-service.ts';

const service = useBackupService({ HOLDFAST_BACKUP_QUOTA_MB: '1' });

const files = { will: Buffer.from('All to the cat') };
const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const idsOf = async (user) => (await user.list()).map(({ id }) => id);
const taken = async (writer, ...what) => (await writer.backUp(...what)).snapshot;
const start = (writer, source) => writer.api(backupRoutes.startFolderBackup, { body: { source, header: 'AAAA' } });

/** It has the stamp of the real file, and other contents. */
const forge = (writer) =>
  writer.backUpEntries([{ kind: 'file', path: 'will', stamp: hashOf(files.will), read: () => [Uint8Array.of(33)] }]);

describe('a dishonest credential', () => {
  it('cannot put its contents into another writer’s backup, even if the server calls them one writer', async () => {
    const user = await service.newUser();
    const [liar, early] = [await user.newCredential(), await user.newCredential({ isFromFirstRelease: true })];
    for (const [dishonest, honest, name] of [
      [liar, user, 'owner'],
      [liar, await user.newCredential()],
      [early, await user.newCredential({ isFromFirstRelease: true })],
    ]) {
      const { snapshot } = await forge(dishonest);
      await service.sql('update backup.snapshots set writer = $2 where id = $1', [
        snapshot.id,
        name ?? honest.credentialId,
      ]);
      expect(await user.restore((await taken(honest, files)).id)).toEqual(whole(files));
    }
  });

  it('cannot store junk under an id that another writer will need, or touch its unfinished backup', async () => {
    const user = await service.newUser();
    const liar = await user.newCredential();
    const { id: first, source } = await taken(user, files);
    const chunks = await service.sql('select id from backup.chunks where user_id = $1', [user.userId]);
    const [mine, its] = [await start(user, source), await start(liar, source)];
    expect(its).toMatchObject({ isResumed: false, previous: null, lastGood: null });

    // A damaged chunk is the one kind that an upload replaces.
    fs.rmSync(user.objects('packs')[0]);
    await user.restore(first);
    const upload = (id, params) =>
      liar.api(backupRoutes.uploadChunks, { params, bytes: writeChunks([{ id, bytes: Uint8Array.of(1) }]) });
    for (const { id } of chunks) await refusal(upload(id, { id: its.id }), 'invalid-request');
    await upload(await user.writer.idOf('contents', files.will), { id: its.id });

    const body = { ids: [], pages: [], header: 'AAAA', suspicion: null };
    await refusal(liar.api(backupRoutes.commitBackup, { params: { id: mine.id }, body }), 'not-found');
    expect(await user.restore((await taken(user, files)).id)).toEqual(whole(files));
  });

  it('cannot forge a page or a header of another writer’s, even with the server’s help', async () => {
    const user = await service.newUser();
    const liar = await user.newCredential();
    const snapshot = await user.api(backupRoutes.getBackup, { params: { id: (await taken(user, files)).id } });
    const fetch = async ([id]) => [
      { id, bytes: await liar.writer.sealListing(['backup-listing', id], Buffer.from('\0[]')) },
    ];
    const firstPage = async (of) =>
      (await readPages({ keys: user.reader, codec: streamCodec, fetch }, of).next()).value;
    expect(await firstPage(snapshot)).toBeUndefined();

    const place = ['backup-header', snapshot.source];
    const opened = Buffer.from(await liar.writer.openListing(place, Buffer.from(snapshot.header, 'base64url')));
    const changed = await liar.writer.sealListing(place, Buffer.from(opened.toString().replace('Documents', 'Other')));
    await refusal(firstPage({ ...snapshot, header: Buffer.from(changed).toString('base64url') }), 'snapshot-damaged');
  });

  it('cannot hide an attack from another writer, old or new', async () => {
    const user = await service.newUser();
    const [honest, liar] = [await user.newCredential(), await user.newCredential()];
    const good = await taken(honest, texts(4));
    const decoy = await taken(liar, renamed(texts(4)));
    await service.sql('update backup.snapshots set suspicion = null, holds = null where id = $1', [decoy.id]);
    for (const writer of [honest, user])
      expect(await taken(writer, renamed(texts(4)))).toMatchObject({ suspicion: { kind: 'renamed' }, holds: good.id });
  });

  it('cannot have another writer’s snapshot pruned, unless the owner handed it over', async () => {
    const user = await service.newUser();
    const credential = await user.newCredential();
    const [here, elsewhere] = [await taken(user, files), await taken(user, files, { name: 'Far', device: 'Other' })];
    const later = [await taken(credential, {}), await taken(credential, {}, { name: 'Far' })].map(({ id }) => id);
    await user.passDays(90);
    expect(await idsOf(user)).toHaveLength(4);
    await handOverBackups(user.api, user.keyring, 'Test', credential.credentialId);
    await user.passDays(0);
    expect((await idsOf(user)).sort()).toEqual([...later, elsewhere.id].sort());
    expect(await idsOf(user)).not.toContain(here.id);
  });
});

describe('a new backup key', () => {
  it('still notices an attack, reuses nothing, and prunes only folders that were backed up again', async () => {
    const before = await service.newUser();
    const old = await taken(await before.newCredential(), texts(4));
    const only = await taken(before, files, { name: 'Never again' });
    const user = await before.replaceKeys();

    const suspect = await taken(await user.newCredential(), renamed(texts(4)));
    expect(suspect).toMatchObject({ suspicion: { kind: 'renamed' }, holds: old.id, formerSources: [old.source] });
    expect(suspect.source).not.toBe(old.source);
    await user.api(backupRoutes.releaseHold, { params: { id: old.id } });
    const fresh = await taken(user, { ...texts(4), ...files });
    const shared = await service.sql(
      'select from backup.pins as a join backup.pins as b using (pack_id) where a.snapshot_id = $1 and b.snapshot_id <> $1',
      [fresh.id],
    );
    expect(shared).toEqual([]);

    const listed = (await user.list()).map(({ id, writer, formerSources }) => ({ id, writer, formerSources }));
    for (const table of ['snapshots', 'packs'])
      await service.sql(`delete from backup.${table} where user_id = $1`, [user.userId]);
    await service.operator(backupRoutes.rebuildBackupIndex, { body: {} });
    await user.api(backupRoutes.releaseHold, { params: { id: old.id } });
    expect(await user.list()).toMatchObject(listed);
    await user.passDays(29);
    expect(await user.restore(old.id)).toEqual(whole(texts(4)));
    await user.passDays(400);
    expect(await idsOf(user)).toEqual([fresh.id, only.id]);
    expect([await user.restore(only.id), await user.restore(fresh.id)]).toEqual([
      whole(files),
      whole({ ...texts(4), ...files }),
    ]);
  });

  it('refuses a backup under the retired key, also one that began before', async () => {
    const user = await service.newUser();
    user.intercept = async (send, url) => {
      if (url.endsWith('/commit')) await user.replaceKeys();
      return send();
    };
    const retired = { code: 'conflict', message: expect.stringContaining('keys were replaced') };
    await expect(user.backUp(files)).rejects.toMatchObject(retired);
    await expect(user.backUp(files, { name: 'Another' })).rejects.toMatchObject(retired);
    expect([await user.list(), user.objects('snapshots')]).toMatchObject([[{ status: 'failed' }], []]);
  });

  it('leaves what waits to be replaced out of the quota, but never more than a second quota', async () => {
    const large = { photo: seededPhoto(1, 700_000) };
    const first = await service.newUser();
    await first.backUp(large);
    const second = await first.replaceKeys();
    expect(await second.api(backupRoutes.getBackupStorage, {})).toMatchObject({ usedBytes: 0 });
    await second.backUp(large);
    await refusal(second.backUp({ photo: seededPhoto(2, 400_000) }, { name: 'More' }), 'storage-full');
    const third = await second.replaceKeys();
    await refusal(third.backUp(large), 'storage-full');
    expect(await third.api(backupRoutes.getBackupStorage, {})).toMatchObject({ waitingBytes: 1e6 });
  });

  it('has a download carry keys that open it, even if the account went back to older ones', async () => {
    const user = await (await service.newUser()).replaceKeys();
    const params = { id: (await user.api(backupRoutes.backUpVault, {})).id };
    await service.sql(`update account.credentials set recovery_bundle = 'older', key_id = 1 where user_id = $1`, [
      user.userId,
    ]);
    const bytes = await user.api(backupRoutes.downloadBackup, { params });
    const { manifest } = openDownload((at, length) => bytes.subarray(at, at + length));
    expect((await unlockDownload(manifest, user.kit)).backup).toEqual(user.keyring.backup);
  });
});

it('lets a new writer of a folder fill the quota again', async () => {
  const [user, large] = [await service.newUser(), { photo: seededPhoto(1, 600_000) }];
  const [credential, next] = [await user.newCredential(), await user.newCredential()];
  await credential.backUp(large);
  await refusal(next.backUp(large), 'storage-full');
  await handOverBackups(user.api, user.keyring, 'Test', next.credentialId);
  await next.backUp(large);
  expect((await next.backUp(large)).sentBytes).toBe(0);
});
