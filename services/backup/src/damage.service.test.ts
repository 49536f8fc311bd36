import fs from 'node:fs';
import { openDownload, unlockDownload } from '@holdfast/backup-core';
import { renamed, seededPhoto, texts } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { flipByte, whole } from '../testing/backup-client.ts';
import { useBackupService } from '../testing/use-service.ts';

const service = useBackupService();

const idsOf = async (user) => (await user.list()).map(({ id }) => id);
const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });

const files = {
  'a.jpg': seededPhoto('a', 50_000),
  'b.jpg': seededPhoto('b', 50_000),
  'copy of a.jpg': seededPhoto('a', 50_000),
};
const rebuild = () => service.operator(backupRoutes.rebuildBackupIndex, { body: {} });
async function loseIndex({ userId }) {
  for (const table of ['snapshots', 'packs'])
    await service.sql(`delete from backup.${table} where user_id = $1`, [userId]);
}

it('names the files of a damaged chunk, restores the rest, and is repaired by the next backup', async () => {
  const user = await service.newUser();
  const { snapshot } = await user.backUp(files);
  flipByte(user.objects('packs')[0], 10_000);
  expect(await user.restore(snapshot.id)).toEqual({
    ...whole({ 'b.jpg': files['b.jpg'] }),
    omitted: ['damaged a.jpg', 'damaged copy of a.jpg'],
  });
  expect((await user.list())[0].hasDamage).toBe(true);

  const healing = (await user.backUp(files, { name: 'Another' })).snapshot;
  await loseIndex(user);
  expect(await rebuild()).toMatchObject({ packs: 2, snapshots: 2, unreadable: [], after: null });
  await user.passDays(40);
  await user.api(backupRoutes.deleteBackup, { params: { id: healing.id } });
  expect(await user.restore(snapshot.id)).toEqual(whole(files));
});

it('finds corruption by itself within a week, so an unchanged file is sent again', async () => {
  const user = await service.newUser();
  await user.backUp(files);
  flipByte(user.objects('packs')[0], 10_000);
  expect(await user.passDays(8)).toMatchObject({ damaged: 1 });
  expect(await user.restore((await user.backUp(files)).snapshot.id)).toEqual(whole(files));
});

it('sends everything again when storage has lost it, and says that it could not compare', async () => {
  const user = await service.newUser();
  await user.backUp(files);
  fs.rmSync(user.objects('packs')[0]);
  const { snapshot, isCompared } = await user.backUp(files);
  expect(isCompared).toBe(false);
  expect(await user.restore(snapshot.id)).toEqual(whole(files));
});

it.each([
  ['is gone', (file) => fs.rmSync(file)],
  ['cannot be read', (file) => [fs.rmSync(file), fs.mkdirSync(file)]],
])('sends the chunks of a pack that %s again, though its listing is whole', async (_, harm) => {
  const user = await service.newUser();
  await user.backUp(files, { name: 'First' });
  const [pack] = user.objects('packs');
  const more = { ...files, more: Buffer.from('more') };
  await user.backUp(more);
  harm(pack);
  expect(await user.restore((await user.backUp(more)).snapshot.id)).toEqual(whole(more));
});

it('rebuilds past a rotten pack index, and then prunes nothing that was kept before', async () => {
  const user = await service.newUser();
  await user.backUp(texts(12, 'other'), { name: 'Rotten' });
  const [rotten] = user.objects('packs');
  fs.chmodSync(rotten, 0o600);
  fs.writeFileSync(rotten, fs.readFileSync(rotten).fill(0, 100, 612));
  await user.backUp(texts(12));
  const { snapshot } = await user.backUp(renamed(texts(12)));
  await user.api(backupRoutes.clearSuspicion, { params: { id: snapshot.id } });
  await user.passDays(40);
  const before = await idsOf(user);
  await loseIndex(user);
  await rebuild();
  await user.passDays(40);
  expect(await idsOf(user)).toEqual(before);
  expect(await user.restore(snapshot.id)).toEqual(whole(renamed(texts(12))));
});

it('does not call a file verified that is shorter than its listing says', async () => {
  const user = await service.newUser();
  // Of an entry that is not a file, the writer lists whatever it is given.
  const entry = { kind: 'link', path: 'a', toJSON: () => ({ kind: 'file', path: 'a', size: 5, chunks: [] }) };
  const { snapshot } = await user.backUpEntries([entry]);
  expect(await user.restore(snapshot.id)).toEqual({ ...whole({}), omitted: ['damaged a'] });
});

it('notices a server that swaps a snapshot’s pages or chunks', async () => {
  const user = await service.newUser();
  const [first, second] = [(await user.backUp(files)).snapshot, (await user.backUp(texts(1))).snapshot];
  const endOf = async (name) => (await user.writer.idOf('contents', files[name])).slice(-20);
  await service.sql(
    `update backup.chunks set (start, length, hash) = (select start, length, hash from backup.chunks where right(id, 20) = $2) where right(id, 20) = $1`,
    [await endOf('b.jpg'), await endOf('a.jpg')],
  );
  expect((await user.restore(first.id)).omitted).toEqual(['damaged b.jpg']);
  for (const columns of ['pages', 'header']) {
    await service.sql(
      `update backup.snapshots set ${columns} = (select ${columns} from backup.snapshots where id = $2) where id = $1`,
      [first.id, second.id],
    );
    await refusal(user.restore(first.id), 'snapshot-damaged');
  }
});

const opened = (bytes) => openDownload((at, length) => new Uint8Array(bytes.subarray(at, at + length))).manifest;

it('puts only the keys of its day in a manifest, whether stored, downloaded or exported', async () => {
  const before = await service.newUser();
  const params = { id: (await before.backUp(files)).snapshot.id };
  const [early] = before.objects('snapshots');
  const user = await before.replaceKeys();
  await user.api(backupRoutes.backUpVault, {});
  const later = [
    fs.readFileSync(user.objects('snapshots').find((file) => file !== early)),
    await user.api(backupRoutes.downloadBackup, { params }),
    await user.api(backupRoutes.downloadSealedVault, {}),
  ];
  const keysOf = ({ keyring: { vaults, backup } }) => ({ vaults, backup });
  expect(await unlockDownload(opened(fs.readFileSync(early)), before.kit)).toEqual(keysOf(before));
  for (const bytes of later) {
    expect(Buffer.from(bytes).toString()).not.toMatch(/"(recoveryWrappedKey|keyring)"/);
    expect(await unlockDownload(opened(bytes), user.kit)).toEqual(keysOf(user));
    await refusal(unlockDownload(opened(bytes), before.kit), 'wrong-passphrase');
  }
});

it('writes version 1 only for an account without a bundle, and rebuilds from both versions', async () => {
  const user = await service.newUser();
  await user.backUp(texts(1));
  await service.sql('update account.credentials set recovery_bundle = null where user_id = $1', [user.userId]);
  await user.backUp(texts(2));
  const versions = user.objects('snapshots').map((file) => opened(fs.readFileSync(file)).version);
  expect(versions.sort()).toEqual([1, 2]);
  const before = await idsOf(user);
  await loseIndex(user);
  await rebuild();
  expect(await idsOf(user)).toEqual(before);
});
