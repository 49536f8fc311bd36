import { execFileSync } from 'node:child_process';
import {
  DeleteObjectCommand,
  GetObjectRetentionCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
} from '@aws-sdk/client-s3';
import { hashOf, sampleFiles, seededPhoto } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newFolder, runDrill } from '../support/backup-drill.ts';
import { newBackupUser, whole } from '../support/backups.ts';
import { said, signedInCommand } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';
import { startSeaweed } from '../support/seaweed.ts';

describe('S3', () => {
  const [locked, plain] = [{}, {}];
  const Bucket = 'locked';
  let s3;
  beforeAll(async () => {
    s3 = await startSeaweed();
    Object.assign(locked, s3.settings);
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

  it('refuses a bucket that has no Object Lock', async () => {
    const user = await newBackupUser(careless);
    await expect(user.backUp({ a: seededPhoto(1, 5000) })).rejects.toMatchObject({ code: 'unavailable' });
    expect(await user.list()).toMatchObject([{ status: 'failed' }]);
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
      expect(await command.run('credential', 'create')).toEqual(said(0, 'Saved a credential'));
      expect(await command.run('backup', root)).toEqual(said(0, 'Backed up 1 file'));
    }
    const [latest] = await user.list();
    await user.passDays(31);
    expect((await user.list()).map(({ id }) => id)).toEqual([latest.id, elsewhere.id]);
    expect(await command.run('restore', latest.id, '--check')).toEqual(said(0, 'Verified 1 file'));
  });
});

describe('a full disk', () => {
  const disk = tempFolder();
  const asRoot = (...command) =>
    execFileSync(...(process.getuid() === 0 ? [command[0], command.slice(1)] : ['sudo', command]));
  beforeAll(() => void asRoot('mount', '-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', disk));
  afterAll(() => {
    asRoot('umount', disk);
    removeFolder(disk);
  });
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
