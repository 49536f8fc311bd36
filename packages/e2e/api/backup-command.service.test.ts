import fs from 'node:fs';
import path from 'node:path';
import { renamed, sampleFiles, seededText, texts } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { formatRecoveryKey, fromBase64 } from '@holdfast/crypto';
import { expect, it } from 'vitest';
import { newFolder, runDrill } from '../support/backup-drill.ts';
import { flipByte, newBackupUser, whole } from '../support/backups.ts';
import { exitedWith, newCommand, signedInCommand } from '../support/command.ts';
import { describeTree, writeFiles } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';
import { ROOT } from '../support/stack.ts';

const server = useServer();

async function download(user, id) {
  const file = path.join(newFolder(), 'copy.hfbackup');
  fs.writeFileSync(file, await user.api(backupRoutes.downloadBackup, { params: { id } }));
  return file;
}

const withKitOf = ({ keyring }) =>
  newCommand({ HOLDFAST_RECOVERY_KEY: formatRecoveryKey(fromBase64(keyring.recoveryKey)).toLowerCase() });

it('survives ransomware, with copies in the data folder', { timeout: 120_000 }, async () => {
  const { command, root, good, original } = await runDrill(server);
  const scrambled = describeTree(root);
  expect(await command.run('restore', good.id, 'letters', '--to', root)).toEqual(
    exitedWith(3, 'letters/letter 3.txt: It exists already'),
  );
  expect(describeTree(root)).toEqual(scrambled);
  expect(await command.run('restore', good.id, 'letters/letter 3.txt', 'photos/', '--to', root, '--overwrite')).toEqual(
    exitedWith(0, '5 files'),
  );
  const back = Object.entries(describeTree(root)).filter(
    ([name, facts]) => /\.(txt|jpg)$/.test(name) && facts === original[name],
  );
  expect(back.map(([name]) => name).sort()).toEqual([
    'empty.txt',
    'letters/letter 3.txt',
    ...[0, 1, 2, 3].map((n) => `photos/2026/${n}.jpg`),
  ]);
  expect((await command.run('backups')).output).toMatch(
    /(.*looks attacked, 1 left out\n){2}.* 22 .*1 left out, newest good\n$/,
  );
});

it('compresses many files on other threads, into chunks that the browser’s code reads and shares', async () => {
  const user = await newBackupUser(server, { hasPassword: true });
  const prose = seededText('prose', 12e6);
  // Enough small ones for several batches, with a larger one now and then.
  const pages = Array.from({ length: 1200 }, (_, n) => [
    `book/${n}`,
    prose.subarray(n * 9000, n * 9000 + (n % 100 === 0 ? 100_000 : 10_000 + n)),
  ]);
  const [files, root] = [{ ...sampleFiles(), ...Object.fromEntries(pages), prose }, newFolder()];
  writeFiles(root, files);
  const { code, output } = await (await signedInCommand(server.url, user.user.username)).run('backup', root);
  expect(code, output).toBe(0);
  // Of 35 MB, of which 9 do not compress.
  expect(Number(/sent ([\d.]+) MB/.exec(output)[1])).toBeLessThan(22);
  const snapshot = (await user.list()).find(({ backupType }) => backupType === 'folder');
  expect((await user.restore(snapshot.id)).files).toMatchObject(whole(files).files);
  // Only the listing is new.
  expect((await user.backUp(files)).sentBytes).toBeLessThan(200_000);
});

it('tells apart two computers with one host name and path', { timeout: 120_000 }, async () => {
  const user = await newBackupUser(server, { hasPassword: true });
  const signIn = () => signedInCommand(server.url, user.user.username);
  const [one, other, root] = [await signIn(), await signIn(), newFolder()];
  async function backUp(command, files) {
    fs.rmSync(root, { recursive: true });
    writeFiles(root, files);
    return (await command.run('backup', root)).code;
  }
  const taxes = { 'a.csv': 'a', 'b.csv': 'b', 'c.csv': 'c' };
  expect([await backUp(one, texts(4)), await backUp(other, taxes)]).toEqual([0, 0]);
  await user.passDays(90);
  expect((await user.list()).filter(({ backupType }) => backupType === 'folder')).toHaveLength(2);
  // Losing its id does not hide an attack.
  fs.rmSync(path.join(one.configDir, 'computer.json'));
  expect(await backUp(one, renamed(texts(4)))).toBe(4);
});

it('opens a download with the recovery key alone, and names what a damaged one lacks', async () => {
  const user = await newBackupUser(server, { hasPassword: true });
  const { snapshot } = await user.backUp(sampleFiles());
  const [file, command, target] = [await download(user, snapshot.id), withKitOf(user), newFolder()];
  expect(fs.readFileSync(file).includes('letter')).toBe(false);
  expect(await command.run('restore', '--from', file, '--to', target)).toEqual(exitedWith(0, '18 files'));
  for (const [name, bytes] of Object.entries(sampleFiles()))
    expect(fs.readFileSync(path.join(target, name)).equals(bytes), name).toBe(true);
  expect(await command.run('restore', '--from', file, 'absent', '--check')).toEqual(
    exitedWith(3, 'The snapshot has no absent.'),
  );

  // Storage's own files, end to end, are a download too.
  const joined = path.join(newFolder(), 'joined');
  fs.writeFileSync(
    joined,
    Buffer.concat([...user.objects('snapshots'), ...user.objects('packs')].map((each) => fs.readFileSync(each))),
  );
  expect(await command.run('restore', '--from', joined, '--check')).toEqual(exitedWith(0, 'Verified 18 files'));

  flipByte(file, 4_000_000);
  const partly = newFolder();
  expect(await command.run('restore', '--from', file, '--to', partly)).toEqual({
    code: 3,
    output: expect.stringMatching(/^Not restored: film.jpg: Part of it is damaged.*\nRestored and verified 17 files/),
  });
  expect(fs.readdirSync(partly).sort()).toEqual(['empty.txt', 'letters', 'photos']);

  fs.writeFileSync(joined, 'Not a backup at all');
  expect(await command.run('restore', '--from', joined, '--check')).toEqual(exitedWith(1, 'is not a Holdfast backup'));
  command.env.HOLDFAST_RECOVERY_KEY = '0'.repeat(32);
  expect(await command.run('restore', '--from', file, '--check')).toEqual(
    exitedWith(1, 'That recovery key does not open this file'),
  );
});

it('opens a downloaded vault with the recovery key alone', async () => {
  const user = await newBackupUser(server, { hasPassword: true });
  await user.add('Bank', { password: 'only copy' });
  await user.sync();
  const [file, target] = [await download(user, (await user.api(backupRoutes.backUpVault, {})).id), newFolder()];
  writeFiles(target, { other: 'kept' });
  fs.symlinkSync('other', path.join(target, 'holdfast-vault.json'));
  const restore = (...more) => withKitOf(user).run('restore', '--from', file, '--to', target, ...more);
  expect([await restore(), await restore('--overwrite')]).toEqual([
    exitedWith(1, 'It exists already'),
    exitedWith(0, 'Wrote 1 item'),
  ]);
  expect(fs.readFileSync(path.join(target, 'other'), 'utf8')).toBe('kept');
  expect(fs.lstatSync(path.join(target, 'holdfast-vault.json')).mode & 0o777).toBe(0o600);
  expect(JSON.parse(fs.readFileSync(path.join(target, 'holdfast-vault.json'), 'utf8')).items).toMatchObject([
    { item: { password: 'only copy' } },
  ]);
});

it('cannot be made to write outside its target', async () => {
  const user = await newBackupUser(server, { hasPassword: true });
  const base = newFolder();
  const [outside, target] = [path.join(base, 'outside'), path.join(base, 'target')];
  writeFiles(base, { 'outside/kept': 'kept', 'target/mine': 'mine' });
  fs.symlinkSync(outside, path.join(target, 'there-before'));
  fs.symlinkSync(path.join(outside, 'kept'), path.join(target, 'pointer'));
  const before = describeTree(outside);
  const file = (name) => ({ kind: 'file', path: name, size: 1, mode: 0o6777, read: () => [Uint8Array.of(33)] });
  const { snapshot } = await user.backUpEntries([
    { kind: 'link', path: 'link', target: outside },
    { kind: 'folder', path: 'link', mode: 0 },
    ...[
      '../outside/a',
      `${outside}/b`,
      'link/c',
      'link/deeper/d',
      'there-before/e',
      'x/../../outside/f',
      'pointer',
      'nul\0',
      'fine',
    ].map(file),
  ]);
  const command = await signedInCommand(server.url, user.user.username);
  expect(await command.run('restore', snapshot.id, '--to', target, '--overwrite')).toEqual(
    exitedWith(3, 'Restored and verified 2 files'),
  );
  expect(describeTree(outside)).toEqual(before);
  expect(fs.readdirSync(target).sort()).toEqual(['fine', 'link', 'mine', 'pointer', 'there-before']);
  expect(fs.statSync(path.join(target, 'fine')).mode & 0o7777).toBe(0o777);
});

it('names what is wrong with a folder before it asks for anything', async () => {
  const [command, folder] = [newCommand(), newFolder()];
  expect(await command.run('backup', folder)).toEqual(exitedWith(2, 'is empty'));
  expect(await command.run('backup', path.join(folder, 'help'))).toEqual(exitedWith(2, 'It is not there'));
});

it('opens the frozen samples of format 1', async () => {
  const [command, target] = [
    newCommand({ HOLDFAST_RECOVERY_KEY: 'F8WZ-WQY7-GDB2-HQQB-R005-5T8D-AG3T-1R9Q' }),
    newFolder(),
  ];
  for (const name of ['folder', 'vault'])
    await command.run('restore', '--from', path.join(ROOT, `packages/e2e/samples/${name}-1.hfbackup`), '--to', target);
  expect(
    ['notes/é.txt', 'short', 'holdfast-vault.json'].map((name) => fs.readFileSync(path.join(target, name), 'utf8')),
  ).toEqual(['To be kept. '.repeat(100), 'Short', expect.stringContaining('"password": "only copy"')]);
});
