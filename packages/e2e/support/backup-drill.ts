import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sampleFiles } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, onTestFinished } from 'vitest';
import { allRows } from './all-rows.ts';
import { newBackupUser } from './backups.ts';
import { signedInCommand } from './command.ts';
import { describeTree, scramble, writeFiles } from './folders.ts';
import { markProved } from './operations.ts';

export function newFolder() {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

function addOddThings(root) {
  writeFiles(root, { ' new\nline\t"$(x)" 😀 \\ ': 'odd', '-rf': 'dash', [`${'long'.repeat(63)}`]: 'long' });
  fs.writeFileSync(Buffer.concat([Buffer.from(`${root}/caf`), Buffer.of(0xe9, 0xff)]), 'not UTF-8');
  fs.mkdirSync(path.join(root, 'nothing in here'), { mode: 0o750 });
  fs.chmodSync(path.join(root, '-rf'), 0o751);
  for (const [target, name] of [
    ['loop', 'loop'],
    ['..', 'letters/up'],
    ['nowhere', 'broken'],
  ])
    fs.symlinkSync(target, path.join(root, name));
  execFileSync('mkfifo', [path.join(root, 'pipe')]);
}

/** Back up, scramble, back up again, get the alert, fail to delete the good snapshot, and restore it byte for byte. */
export async function runDrill(server, attackStorage = () => undefined) {
  const user = await newBackupUser(server, { hasPassword: true });
  const command = await signedInCommand(server.url, user.user.username);
  const [root, files] = [newFolder(), sampleFiles()];
  writeFiles(root, files);
  addOddThings(root);
  const original = describeTree(root);
  // Files that are this old are trusted not to have changed unless their stamps say so.
  await Promise.all([command.run('credential', 'create'), sleep(2100)]);
  const { HOLDFAST_PASSWORD, ...scheduled } = command.env;
  command.env = scheduled;

  expect(await command.run('backup', root)).toEqual({
    code: 3,
    output: expect.stringMatching(/^Not backed up: pipe: It is a pipe.*\nBacked up 22 files/),
  });
  const [good] = await user.list();
  const stored = JSON.stringify(await allRows(server.sql));
  expect(
    ['letter', 'photos', path.basename(root)].filter(
      (name) => stored.includes(`${name}/`) || stored.includes(`"${name} `),
    ),
  ).toEqual([]);

  scramble(root, Object.keys(files));
  expect(await command.run('backup', root)).toEqual({
    code: 4,
    output: expect.stringContaining('17 of 22 files were rewritten as noise'),
  });
  const ransomware = async () => (await user.alerts()).filter(({ type }) => type === 'ransomware_suspected');
  await expect
    .poll(ransomware, { timeout: 20_000 })
    .toMatchObject([{ severity: 'high', description: expect.stringContaining('17 of 22') }]);
  expect((await command.run('backup', root)).code).toBe(4);
  expect((await user.list()).map(({ suspicion, kept }) => [suspicion?.kind, kept])).toEqual([
    ['rewritten', null],
    ['rewritten', null],
    [undefined, 'held'],
  ]);

  const params = { id: good.id };
  await markProved(server, user.user);
  await user.api(backupRoutes.releaseHold, { params });
  const body = { ids: [], pages: [], header: 'AAAA', suspicion: null };
  for (const attempt of [
    () => user.api(backupRoutes.deleteBackup, { params }),
    () => user.api(backupRoutes.commitBackup, { params, body }),
    () => user.api(backupRoutes.stopBackup, { params, body: { cause: 'error' } }),
    () => user.api(backupRoutes.uploadChunks, { params, bytes: new Uint8Array() }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'snapshot-locked' });
  await attackStorage();

  const target = newFolder();
  expect((await command.run('restore', good.id, '--to', target)).output).toContain('set HOLDFAST_PASSWORD');
  command.env = { ...scheduled, HOLDFAST_PASSWORD };
  expect(await command.run('restore', good.id.slice(0, 8), '--to', target)).toEqual({
    code: 0,
    output: expect.stringContaining('Restored and verified 22 files'),
  });
  expect(describeTree(target)).toEqual(original);
  return { user, command, root, good, original };
}
