import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { UnreadableFileError } from '@holdfast/backup-core';
import { writeChunks } from '@holdfast/backup-core/frames';
import { seededBytes, seededPhoto, seededText, texts } from '@holdfast/backup-core/testing';
import { BACKUP_LIMITS, backupRoutes } from '@holdfast/contracts';
import { expect, it, onTestFinished, vi } from 'vitest';
import { whole } from '../testing/backup-client.ts';
import { useBackupService } from '../testing/use-service.ts';

const service = useBackupService();

const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });

it('compresses, and sends only what the account has not stored', async () => {
  const user = await service.newUser();
  const [film, prose] = [seededPhoto(1, 12e6), seededText(1, 1e6)];
  expect((await user.backUp({ prose }, { name: 'Prose' })).sentBytes).toBeLessThan(6e5);
  expect((await user.backUp({ film, copy: film })).sentBytes).toBeLessThan(12.5e6);
  expect((await user.backUp({ film, copy: film })).sentBytes).toBe(0);
  const edited = { elsewhere: Buffer.concat([Buffer.from('A new start'), film]), prose };
  const { sentBytes, snapshot } = await user.backUp(edited, { name: 'Another folder' });
  expect(sentBytes).toBeLessThan(4.5e6);
  expect(await user.restore(snapshot.id)).toEqual(whole(edited));
  expect((await (await service.newUser()).backUp({ prose })).sentBytes).toBeGreaterThan(1e5);
});

it('takes more files than one page, batch or request holds', async () => {
  const [user, files] = [
    await service.newUser(),
    Object.fromEntries(Array.from({ length: 4500 }, (_, n) => [`${n % 7}/${n}`, Buffer.from(String(n))])),
  ];
  await user.backUp(files);
  const { snapshot, sentBytes } = await user.backUp({ ...files, '3/new': Buffer.from('new') });
  expect(sentBytes).toBeLessThan(250_000);
  expect(await user.restore(snapshot.id)).toEqual(whole({ ...files, '3/new': 'new' }));
});

it('goes on from an interrupted backup, whose chunks no pruning takes', async () => {
  const [user, files] = [await service.newUser(), { film: seededPhoto(2, 24e6) }];
  let uploads = 0;
  user.intercept = (send, url) =>
    url.endsWith('/chunks') && ++uploads > 2 ? Promise.reject(new TypeError('fetch failed')) : send();
  await refusal(user.backUp(files), 'unreachable');
  user.intercept = (send) => send();
  const [stopped] = await user.list();
  expect(stopped).toMatchObject({ status: 'failed', failure: 'It was interrupted.' });
  await refusal(user.restore(stopped.id), 'conflict');
  await user.api(backupRoutes.claimChunks, { params: { id: stopped.id }, body: { ids: [] } });
  expect((await user.list())[0].status).toBe('failed');

  await service.sql(`update backup.packs set locked_until = now() where user_id = $1`, [user.userId]);
  await user.passDays(6);
  const { snapshot, isResumed, sentBytes } = await user.backUp(files);
  expect([snapshot.id, isResumed, sentBytes < 8e6]).toEqual([stopped.id, true, true]);
  expect(await user.restore(snapshot.id)).toEqual(whole(files));
  const locks = await service.sql('select locked_until from backup.packs where user_id = $1', [user.userId]);
  expect(locks.filter((row) => row.locked_until < new Date(snapshot.lockedUntil))).toEqual([]);
});

it('lists a silent backup as failed, and a slow one as in progress for as long as it beats', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const user = await service.newUser();
  const steps = new EventEmitter();
  async function* read() {
    steps.emit('reading');
    await once(steps, 'read');
    yield Uint8Array.of(1);
  }
  const running = user.backUpEntries([{ kind: 'file', path: 'slow', read }]);
  await once(steps, 'reading');
  const status = async () => (await user.list())[0].status;
  await service.sql(`update backup.snapshots set touched_at = now() - interval '16 seconds' where user_id = $1`, [
    user.userId,
  ]);
  expect(await status()).toBe('failed');

  user.intercept = (send, url) => (url.endsWith('/heartbeat') ? send().finally(() => steps.emit('heard')) : send());
  vi.advanceTimersByTime(BACKUP_LIMITS.heartbeatSeconds * 1000);
  await once(steps, 'heard');
  expect(await status()).toBe('in_progress');
  steps.emit('read');
  const { snapshot } = await running;
  expect([snapshot.status, vi.getTimerCount()]).toEqual(['completed', 0]);
  await user.api(backupRoutes.sendBackupHeartbeat, { params: { id: snapshot.id } });
});

it('lists a file that fails while it is read, and goes on', async () => {
  const user = await service.newUser();
  function* failing() {
    yield new Uint8Array(9e6);
    throw new UnreadableFileError('The disk reported an error.');
  }
  const entries = [
    { kind: 'file', path: 'a', read: failing },
    { kind: 'file', path: 'b', read: () => [Uint8Array.of(1)] },
  ];
  const { snapshot, ...totals } = await user.backUpEntries(entries);
  expect(totals).toMatchObject({ files: 1, bytes: 1, skipped: 1 });
  expect(await user.restore(snapshot.id)).toEqual({ ...whole({ b: Buffer.of(1) }), omitted: ['not-backed-up a'] });
});

it('pins the pack of every chunk that it has stored, also when two runs send the same one at once', async () => {
  const user = await service.newUser();
  const idOf = (name) => seededBytes(name, 32).toString('base64url');
  async function start(source, ...names) {
    const body = { source: idOf(source), header: 'AAAA' };
    return { id: (await user.api(backupRoutes.startFolderBackup, { body })).id, ids: names.map(idOf) };
  }
  const runs = [await start(1, 'both', 'a'), await start(2, 'both', 'b'), await start(3, 'c', 'd')];
  await Promise.all(
    runs.map(({ id, ids }) => {
      const bytes = writeChunks(ids.map((each) => ({ id: each, bytes: Uint8Array.of(1) })));
      return user.api(backupRoutes.uploadChunks, { params: { id }, bytes });
    }),
  );
  for (const { id, ids } of runs) {
    const text = 'select id from backup.chunks join backup.pins using (pack_id) where snapshot_id = $1';
    expect((await service.sql(text, [id])).map((row) => row.id)).toEqual(expect.arrayContaining(ids));
  }
});

it('never replaces a chunk, and completes no snapshot that names a missing one', async () => {
  const [user, files] = [await service.newUser(), texts(1)];
  const { snapshot } = await user.backUp(files);
  const params = await user.api(backupRoutes.startFolderBackup, {
    body: { source: snapshot.source, header: 'AAAA' },
  });
  const upload = (bytes) => user.api(backupRoutes.uploadChunks, { params: { id: params.id }, bytes });
  const stored = await service.sql('select id from backup.chunks where user_id = $1', [user.userId]);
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
  const user = await service.newUser();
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

it('measures an account’s index, and stops its folder backups when that is too large', async () => {
  const user = await service.newUser();
  const { snapshot } = await user.backUp(texts(3));
  await user.backUp(texts(4));
  const [{ counted, real }] = await service.sql(
    `select array[(select sum(chunk_count) from backup.packs where user_id = $1),
        (select sum(pin_count) from backup.snapshots where user_id = $1)]::int[] as counted,
      array[(select count(*) from backup.chunks where user_id = $1),
        (select count(*) from backup.pins join backup.packs on id = pack_id where user_id = $1)]::int[] as real`,
    [user.userId],
  );
  expect(counted).toEqual(real);
  await service.sql('update backup.packs set chunk_count = 20000000 where user_id = $1', [user.userId]);
  await expect(user.backUp(texts(5))).rejects.toThrow('The index of your backups has reached its limit of 5 GB');
  expect(await user.restore(snapshot.id)).toEqual(whole(texts(3)));
});

it('keeps an old snapshot for 30 days after the one that replaces it, however empty that is', async () => {
  const user = await service.newUser();
  const { snapshot } = await user.backUp(texts(2));
  await user.passDays(35);
  const empty = (await user.backUp({})).snapshot;
  await user.passDays(29);
  expect(await user.restore(snapshot.id)).toEqual(whole(texts(2)));
  await user.passDays(2);
  expect((await user.list()).map(({ id }) => id)).toEqual([empty.id]);
});
