import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import {
  DeleteObjectCommand,
  GetObjectRetentionCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
} from '@aws-sdk/client-s3';
import { readChunks } from '@holdfast/backup-core/frames';
import { hashOf, sampleFiles, seededPhoto } from '@holdfast/backup-core/testing';
import { backupRoutes, workRoutesOf } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { bytesIn, fileOf, MiB } from '../support/attachments.ts';
import { newFolder, runDrill } from '../support/backup-drill.ts';
import { newBackupUser, whole } from '../support/backups.ts';
import { freshDevice, storedAccount } from '../support/client.ts';
import { exitedWith, signedInCommand } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';
import { startLocklessS3 } from '../support/lockless-s3.ts';
import { startSeaweed } from '../support/seaweed.ts';
import { mountSmallDisk } from '../support/small-disk.ts';

const checkOf = async (server) =>
  (await server.operator(workRoutesOf('backup').getChecks, {})).find(({ name }) => name === 'Backup storage');
const verdict = (state, words) => ({ state, detail: expect.stringContaining(words) });
const lockOf = async (user) => (await user.api(backupRoutes.getBackupStorage, {})).lock;
const REFUSED = { code: 'no-object-lock', message: expect.stringContaining('cannot lock backups') };

describe('S3', () => {
  const [locked, plain] = [{}, {}];
  const Bucket = 'locked';
  let s3;
  beforeAll(async () => {
    s3 = await startSeaweed();
    // Just after SeaweedFS starts, its first locked write can take 20 seconds, which is longer than the service waits.
    const lock = { ObjectLockMode: 'COMPLIANCE', ObjectLockRetainUntilDate: new Date(Date.now() + 60_000) };
    await s3.client.send(new PutObjectCommand({ Bucket, Key: 'not-ours', Body: 'x'.repeat(4096), ...lock }));
    Object.assign(locked, s3.settings, { HOLDFAST_S3_CREATE_BUCKET: '1' });
    Object.assign(plain, s3.settings, { HOLDFAST_S3_BUCKET: 'plain' });
    return () => s3.stop();
  });
  const [server, careless] = [useServer(locked), useServer(plain)];
  const versionsOf = async (Prefix) =>
    (await s3.client.send(new ListObjectVersionsCommand({ Bucket, Prefix }))).Versions.filter(
      ({ Key }) => Key !== 'not-ours',
    );

  it(
    'survives ransomware that also has the bucket’s keys, and the loss of the index',
    { timeout: 120_000 },
    async () => {
      const { user, good, command } = await runDrill(server, async () => {
        const versions = await versionsOf();
        expect(versions.length).toBeGreaterThan(5);
        for (const { Key, VersionId } of versions) {
          await expect(
            s3.client.send(new DeleteObjectCommand({ Bucket, Key, VersionId, BypassGovernanceRetention: true })),
          ).rejects.toMatchObject({ name: 'AccessDenied' });
          await s3.client.send(new PutObjectCommand({ Bucket, Key, Body: 'ransom' }));
          await s3.client.send(new DeleteObjectCommand({ Bucket, Key }));
        }
      });
      expect(await user.api(backupRoutes.getBackupStorage, {})).toMatchObject({
        kind: 's3',
        lock: 'object-lock',
        name: 'S3 storage at 127.0.0.1',
      });
      await server.sql('truncate backup.snapshots, backup.packs cascade');
      expect(await server.operator(backupRoutes.rebuildBackupIndex, { body: {} })).toMatchObject({
        snapshots: 3,
        unreadable: [],
      });
      expect(await command.run('restore', good.id, '--check')).toEqual({
        code: 0,
        output: expect.stringContaining('Verified 22 files'),
      });
    },
  );

  it('extends the lock on a chunk that a new snapshot shares', async () => {
    const [user, files] = [await newBackupUser(server), { a: seededPhoto(1, 5000) }];
    await user.backUp(files);
    const [{ Key, VersionId }] = await versionsOf(`${hashOf(user.user.id)}/packs/`);
    const lock = async () =>
      (await s3.client.send(new GetObjectRetentionCommand({ Bucket, Key, VersionId }))).Retention;
    const before = await lock();
    expect(before.Mode).toBe('COMPLIANCE');
    expect(before.RetainUntilDate - Date.now()).toBeGreaterThan(30 * 86_400_000);
    await user.passDays(10);
    // Locks are kept to the second.
    await expect
      .poll(() => Date.now() + 34 * 86_400_000 - before.RetainUntilDate, { timeout: 5000 })
      .toBeGreaterThan(1000);
    const { snapshot } = await user.backUp(files);
    expect((await lock()).RetainUntilDate - before.RetainUntilDate).toBeGreaterThan(0);
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
  });

  it('locks attachments too, and finds them again after the loss of the index', async () => {
    const [device, source] = [await storedAccount(server.url), fileOf(MiB + 1)];
    const file = await device.attachments.attach(await device.add('Passport'), source);
    expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
    const chunks = await server.sql('select key, version from backup.file_chunks');
    expect(chunks).toHaveLength(2);
    for (const { key: Key, version: VersionId } of chunks) {
      await expect(s3.client.send(new DeleteObjectCommand({ Bucket, Key, VersionId }))).rejects.toMatchObject({
        name: 'AccessDenied',
      });
      await s3.client.send(new PutObjectCommand({ Bucket, Key, Body: 'ransom' }));
    }
    await server.sql('delete from backup.files');
    await server.operator(backupRoutes.rebuildBackupIndex, { body: {} });
    const fetched = await bytesIn((await freshDevice(server.url, device)).attachments.read(file));
    expect(fetched.equals(await bytesIn(source))).toBe(true);
  });

  it('refuses a bucket that has no Object Lock, before writing anything', async () => {
    const user = await newBackupUser(careless);
    await expect(user.backUp({ a: seededPhoto(1, 5000) })).rejects.toMatchObject(REFUSED);
    expect(await user.list()).toMatchObject([{ status: 'failed' }]);
    expect(await lockOf(user)).toBe('none');
    expect(await checkOf(careless)).toMatchObject(verdict('problem', 'The bucket plain has no Object Lock'));
    expect((await s3.client.send(new ListObjectVersionsCommand({ Bucket: 'plain' }))).Versions ?? []).toEqual([]);
  });

  it('reports the loss of the store’s own index, until it is put back', { timeout: 240_000 }, async () => {
    const [user, files, copy] = [await newBackupUser(server), { a: seededPhoto(2, 5000) }, tempFolder()];
    onTestFinished(() => removeFolder(copy));
    const { snapshot } = await user.backUp(files);
    expect(await checkOf(server)).toMatchObject(verdict('ok', 'was read back'));

    await s3.restart(async (index) => {
      expect(await checkOf(server)).toMatchObject(verdict('problem', 'no answer'));
      expect(await lockOf(user)).toBe('unknown');
      execFileSync('cp', ['-a', `${index}/.`, copy]);
      removeFolder(index);
      fs.mkdirSync(index);
    });
    expect(await checkOf(server)).toMatchObject(verdict('problem', 'cannot be read back'));
    await (await newBackupUser(server)).backUp(files);
    expect(await checkOf(server)).toMatchObject(verdict('problem', 'cannot be read back'));

    await s3.restart((index) => {
      removeFolder(index);
      execFileSync('cp', ['-a', copy, index]);
    });
    expect(await checkOf(server)).toMatchObject(verdict('ok', 'was read back'));
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
  });
});

describe('a store that gives version ids and locks nothing', () => {
  const settings = {};
  let s3;
  beforeAll(async () => {
    s3 = await startLocklessS3();
    Object.assign(settings, s3.settings);
    return s3.stop;
  });
  const server = useServer(settings);
  const files = { a: seededPhoto(1, 5000) };
  function claim(...names) {
    s3.claims.clear();
    for (const name of names) s3.claims.add(name);
  }

  it.each([
    ['no lock configuration', []],
    ['written with a lock has none', ['object-lock']],
    ['a locked object could be deleted', ['object-lock', 'retention']],
  ])('is refused, with "%s"', async (fault, claims) => {
    s3.objects.clear();
    claim(...claims);
    const user = await newBackupUser(server);
    await expect(user.backUp(files)).rejects.toMatchObject(REFUSED);
    expect(await lockOf(user)).toBe('none');
    expect(await checkOf(server)).toMatchObject(verdict('problem', fault));
    expect([...s3.objects.keys()].filter((key) => !key.endsWith('probe'))).toEqual([]);
  });

  it('is not passed for a probe that an earlier check left there', async () => {
    claim('object-lock', 'retention', 'refusal');
    expect((await checkOf(server)).detail).not.toContain('could be deleted');
    claim('object-lock', 'retention');
    expect(await checkOf(server)).toMatchObject(verdict('problem', 'a locked object could be deleted'));
  });

  it('still restores the folders and vaults that it took before', async () => {
    claim('object-lock', 'retention', 'refusal');
    const user = await newBackupUser(server);
    await user.add('Bank');
    await user.sync();
    const { snapshot } = await user.backUp(files);
    const { id } = await user.api(backupRoutes.backUpVault, {});

    claim();
    expect(await checkOf(server)).toMatchObject(verdict('problem', 'earlier ones still restore'));
    await expect(user.backUp(files)).rejects.toMatchObject(REFUSED);
    expect(await user.restore(snapshot.id)).toEqual(whole(files));
    const { pages, undoId } = await user.api(backupRoutes.restoreBackup, { params: { id } });
    expect([pages.length, undoId]).toEqual([1, null]);
    const read = await user.api(backupRoutes.readChunks, { body: { ids: pages } });
    expect(readChunks(read, 1)[0].bytes.length).toBeGreaterThan(100);
  });
});

describe('a new credential', () => {
  const server = useServer();

  it('replaces its own computer’s earlier backups, and no others', { timeout: 120_000 }, async () => {
    const [user, root] = [await newBackupUser(server, { hasPassword: true }), newFolder()];
    const command = await signedInCommand(server.url, user.user.username);
    writeFiles(root, { letter: 'To be kept' });
    const elsewhere = (await user.backUp({ a: seededPhoto(1, 5000) })).snapshot;
    for (let round = 0; round < 2; round += 1) {
      expect(await command.run('credential', 'create')).toEqual(exitedWith(0, 'Saved a credential'));
      expect(await command.run('backup', root)).toEqual(exitedWith(0, 'Backed up 1 file'));
    }
    const [latest] = await user.list();
    await user.passDays(31);
    expect((await user.list()).map(({ id }) => id)).toEqual([latest.id, elsewhere.id]);
    expect(await command.run('restore', latest.id, '--check')).toEqual(exitedWith(0, 'Verified 1 file'));
  });
});

describe('a full disk', () => {
  const disk = tempFolder();
  let mounted;
  beforeAll(() => void (mounted = mountSmallDisk(24, disk)));
  afterAll(() => mounted.remove());
  const server = useServer({ HOLDFAST_BACKUP_DIR: disk });

  it('fails the backup, and harms no earlier one', async () => {
    const user = await newBackupUser(server);
    const { snapshot } = await user.backUp(sampleFiles());
    await expect(user.backUp({ big: seededPhoto(1, 20e6) })).rejects.toMatchObject({
      code: 'storage-full',
      message: expect.stringContaining('disk is full'),
    });
    expect(await user.restore(snapshot.id)).toEqual(whole(sampleFiles()));
  });
});
