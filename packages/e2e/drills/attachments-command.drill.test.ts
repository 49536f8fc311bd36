import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '@holdfast/contracts';
import { attachmentsOf } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { zipOf } from '../../formats/testing/foreign-files.ts';
import { MiB, storedChunks } from '../support/attachments.ts';
import { newFolder } from '../support/backup-drill.ts';
import { newAccount } from '../support/client.ts';
import { exitedWith, signedInCommand } from '../support/command.ts';
import { newFamily } from '../support/family.ts';
import { writeFiles } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';

const server = useServer({ HOLDFAST_ATTACHMENT_QUOTA_MB: '8' });
const slowly = { timeout: 300_000 };
const scan = randomBytes(2 * MiB + 3);

async function commandOf(username, folder = newFolder()) {
  const command = await signedInCommand(server.url, username);
  command.cwd = folder;
  command.env.HOLDFAST_FILE_PASSWORD = 'a long passphrase';
  const save = (item, name, output) => command.run('get', item, '--attachment', name, '--output', output);
  return { ...command, folder, save, read: (name) => fs.readFileSync(path.join(folder, name)) };
}

it('attaches a file and saves it again, whole or not at all', slowly, async () => {
  const browser = await newAccount(server.url);
  const itemId = await browser.add('Passport');
  await browser.sync();
  const { run, save, read, folder } = await commandOf(browser.user.username);
  writeFiles(folder, { 'scan.pdf': scan, 'other/scan.pdf': 'second', film: '', large: randomBytes(7e6) });
  fs.truncateSync(path.join(folder, 'film'), LIMITS.attachmentBytes + 1);
  const before = fs.readdirSync(folder);

  const id = (await run('attach', 'Passport', 'scan.pdf')).output.trim();
  expect(await run('attach', 'Passport', 'film')).toEqual(exitedWith(1, 'larger than the limit of 100 MiB'));
  expect(await run('attach', 'Passport', 'other')).toEqual(exitedWith(2, 'other is a folder'));
  expect(await run('attach', 'Passport', 'large')).toEqual(exitedWith(1, 'for files is free'));
  await browser.sync();
  expect(attachmentsOf((await browser.contents())[itemId])).toMatchObject([{ id, name: 'scan.pdf' }]);

  expect(await save('Passport', 'scan.pdf', 'copy')).toEqual(exitedWith(0, 'Wrote'));
  expect([read('copy').equals(scan), fs.statSync(path.join(folder, 'copy')).mode & 0o777]).toEqual([true, 0o600]);
  expect(await save('Passport', 'scan.pdf', 'copy')).toEqual(exitedWith(2, 'never overwritten'));
  expect(await save('Passport', 'scan', 'none')).toEqual(exitedWith(1, 'It has: scan.pdf.'));
  const json = (await run('get', 'Passport', '--json')).output;
  expect(JSON.parse(json).attachments).toEqual([{ name: 'scan.pdf', size: scan.length }]);

  await run('attach', 'Passport', 'other/scan.pdf');
  expect(await save('Passport', 'scan.pdf', 'none')).toEqual(exitedWith(1, `Use an id: ${id.slice(0, 8)} (2.1 MB)`));
  // The first chunks are good, so part of the file has been written by then.
  const last = storedChunks(server.dataDir, { id }).at(-1);
  fs.writeFileSync(last, randomBytes(fs.statSync(last).size));
  expect(await save('Passport', id, 'none')).toEqual(exitedWith(1, 'The server does not have this file'));
  expect(fs.readdirSync(folder).sort()).toEqual([...before, 'copy'].sort());
  expect(await run('export', '--output', 'vault.holdfast')).toEqual(exitedWith(3, '“scan.pdf” of Passport is not in'));
});

it('imports attachments once, and names those that cannot come', slowly, async () => {
  const { run, save, read, folder } = await commandOf((await newAccount(server.url)).user.username);
  const items = ['Passport', 'Films'].map((name) => ({ id: name.toLowerCase(), type: 2, name }));
  const files = { 'attachments/passport/scan.pdf': scan, 'attachments/films/large': randomBytes(7e6) };
  writeFiles(folder, { 'old.zip': zipOf({ 'data.json': { encrypted: false, items }, ...files }, 1) });

  expect(await run('import', 'old.zip', '--dry-run')).toEqual(exitedWith(3, '"large" of Films is left behind'));
  expect(await run('import', 'old.zip')).toEqual(exitedWith(3, 'Imported 2 items and 1 attachment.'));
  expect(await run('import', 'old.zip')).toEqual(exitedWith(3, 'Imported 0 items.'));
  await save('Passport', 'scan.pdf', 'copy');
  expect(read('copy').equals(scan)).toBe(true);

  expect(await run('import', '--undo', '--yes')).toEqual(exitedWith(0, 'Removed 2 items'));
  // It fits only if the undo gave the room back.
  writeFiles(folder, { large: randomBytes(7e6) });
  expect(await run('add', 'Films', '--username', 'ada', '--generate')).toMatchObject({ code: 0 });
  expect(await run('attach', 'Films', 'large')).toEqual(exitedWith(0, '-'));
});

it('exports a viewer’s vaults with their files, which another account imports', slowly, async () => {
  const { ana, cleo, id, wifi } = await newFamily(server);
  await (await ana.vault(id)).attachments.attach(wifi, new File([scan], 'router.pdf'));
  await ana.sync();
  await cleo.add(undefined, 'Bank');
  await cleo.sync();
  const viewer = await commandOf(cleo.person.username);
  writeFiles(viewer.folder, { note: 'x' });
  expect(await viewer.run('attach', 'Wi-Fi', 'note')).toEqual(exitedWith(1, 'but not change it'));

  const listed = async (...flags) => {
    await viewer.run('export', '--to', 'json', '--output', `${flags.length}.json`, ...flags);
    return JSON.parse(viewer.read(`${flags.length}.json`)).items.map(({ siteName, vault }) => [siteName, vault]);
  };
  expect(await listed()).toEqual([
    ['Bank', undefined],
    ['Wi-Fi', 'Home'],
  ]);
  expect(await listed('--vault', 'Home')).toEqual([['Wi-Fi', 'Home']]);
  expect(await viewer.run('export', '--to', 'csv')).toEqual(exitedWith(0, 'The attachments of 1 item are left out'));

  const other = await commandOf((await newAccount(server.url)).user.username, viewer.folder);
  for (const [to, count] of Object.entries({ holdfast: '2 items and 1 attachment', kdbx: '0 items' })) {
    expect(await viewer.run('export', '--to', to, '--output', to)).toEqual(exitedWith(0, 'Home: 1 item.'));
    expect(await other.run('import', to)).toEqual(exitedWith(0, `Imported ${count}.`));
  }
  await other.save('Wi-Fi', 'router.pdf', 'copy');
  expect(other.read('copy').equals(scan)).toBe(true);
  expect(await other.run('list', '--tag', 'Home')).toEqual(exitedWith(0, 'Wi-Fi'));
});
