import fs from 'node:fs';
import path from 'node:path';
import { TOTP } from 'otpauth';
import { expect, it } from 'vitest';
import { pictureOf, transferCode } from '../../formats/testing/authenticator-files.ts';
import { document, entry, version4 } from '../../formats/testing/keepass-files.ts';
import { newFolder } from '../support/backup-drill.ts';
import { newAccount } from '../support/client.ts';
import { exitedWith, newCommand, signedInCommand } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { useServer } from '../support/in-process.ts';
import { ROOT } from '../support/stack.ts';

const server = useServer();
const CHROME =
  'name,url,username,password,note\nShop,https://shop.example/,ada, =1+1 ,\nShop,https://shop.example/,ben,second,Joint\n';

it('adds a network and a PIN, and prints their secrets', { timeout: 120_000 }, async () => {
  const browser = await newAccount(server.url);
  const command = await signedInCommand(server.url, browser.user.username);
  command.env.HOLDFAST_ITEM_PASSWORD = '0042#';
  const add = async (...args) => (await command.run('add', ...args)).output.trim();
  const ids = [
    await add('Home', '--type', 'wifi', '--network', 'Harbour 5G', '--security', 'wpa3', '--hidden'),
    await add('Library', '--type', 'wifi', '--security', 'none'),
    await add('Door', '--type', 'pin'),
  ];
  await browser.sync();
  const contents = await browser.contents();
  expect(ids.map((id) => contents[id].wifi ?? contents[id].pin)).toEqual([
    { ssid: 'Harbour 5G', password: '0042#', security: 'WPA3', hidden: true },
    { ssid: 'Library', security: 'None' },
    { code: '0042#' },
  ]);
  expect(await command.run('get', 'Door')).toEqual({ code: 0, output: '0042#\n' });
  expect(await command.run('get', 'Home', '--field', 'password')).toEqual({ code: 0, output: '0042#\n' });
  expect(await command.run('get', 'Library')).toEqual(exitedWith(1, 'Library has no wi-fi password'));
  expect(await command.run('add', 'Safe', '--type', 'pin', '--username', 'ada')).toEqual(
    exitedWith(2, '--username does not go with --type pin'),
  );
});

it('imports, lists, gets, adds and exports for a script', { timeout: 120_000 }, async () => {
  const browser = await newAccount(server.url);
  const [command, folder] = [await signedInCommand(server.url, browser.user.username), newFolder()];
  command.cwd = folder;
  Object.assign(command.env, {
    HOLDFAST_FILE_PASSWORD: 'a long passphrase',
    HOLDFAST_ITEM_PASSWORD: 'typed',
    HOLDFAST_ITEM_TOTP: 'jbsw y3dp ehpk 3pxp',
  });
  writeFiles(folder, { 'old.csv': CHROME });

  expect(await command.run('import', 'old.csv')).toEqual(
    exitedWith(0, '2 new, 0 duplicates, 0 skipped.\nImported 2 items.'),
  );
  expect(await command.run('import', 'old.csv', '--dry-run')).toEqual(exitedWith(0, '0 new, 2 duplicates'));
  expect(await command.run('get', 'shop')).toEqual(exitedWith(1, '2 items match'));
  expect(await command.run('get', 'https://www.shop.example/login', '--username', 'ADA')).toEqual({
    code: 0,
    output: ' =1+1 \n',
  });
  expect(await command.run('get', 'shop.example:8443', '--username', 'ada')).toEqual(exitedWith(1, 'No item has'));
  const id = (await command.run('add', 'Mail', '--username', 'ada', '--url', 'mail.example', '--totp')).output.trim();
  const { output: code } = await command.run('totp', id.slice(0, 8));
  expect(new TOTP({ secret: 'JBSWY3DPEHPK3PXP' }).validate({ token: code.trim(), window: 1 })).not.toBeNull();
  await browser.sync();
  expect((await browser.contents())[id]).toMatchObject({
    password: 'typed',
    strength: 'weak',
    urls: [{ url: 'https://mail.example' }],
  });

  expect(await command.run('export', '--output', 'vault.holdfast')).toEqual(exitedWith(0, 'Wrote'));
  expect(await command.run('export', '--output', 'old.csv')).toEqual(exitedWith(2, 'never overwritten'));
  expect(fs.statSync(path.join(folder, 'vault.holdfast')).mode & 0o777).toBe(0o600);
  const alone = newCommand({ HOLDFAST_PASSWORD: '', HOLDFAST_FILE_PASSWORD: 'a long passphrase' });
  expect(
    JSON.parse((await alone.run('convert', path.join(folder, 'vault.holdfast'), '--to', 'json')).output),
  ).toMatchObject({
    items: [
      {
        type: 'login',
        siteName: 'Mail',
        siteUrl: 'https://mail.example',
        notes: '',
        totp: expect.stringMatching(/^otpauth:.*secret=JBSWY3DPEHPK3PXP/),
      },
      { username: 'ada', password: ' =1+1 ' },
      { username: 'ben', notes: 'Joint' },
    ],
    warnings: [],
  });

  const more = ['name,url,username,password,note', 'Post,https://mail.example/,ada,other,Spare'];
  writeFiles(folder, { 'more.csv': more.join('\n') });
  expect(await command.run('import', 'more.csv', '--dry-run')).toEqual(exitedWith(0, 'add --merge'));
  expect(await command.run('import', 'more.csv', '--merge')).toEqual(exitedWith(0, 'updated 1 login'));
  expect(await command.run('get', 'Mail')).toEqual({ code: 0, output: 'typed\n' });
  expect(await command.run('import', '--undo', '--yes')).toEqual(exitedWith(0, 'merged into 1 login'));

  expect(await command.run('import', '--undo')).toEqual(exitedWith(2, 'would delete for good 2 items'));
  expect(await command.run('import', '--undo', '--yes')).toEqual(exitedWith(0, 'Removed 2 items'));
  expect(JSON.parse((await command.run('list', '--json')).output)).toEqual([
    {
      id,
      type: 'login',
      siteName: 'Mail',
      siteUrl: 'https://mail.example',
      username: 'ada',
      tags: [],
      vault: { id: browser.account.vaultIds[0], name: 'My Vault', isOwn: true, canEdit: true },
    },
  ]);
});

it('prints nothing from a replayed vault, until the user accepts the rollback', { timeout: 120_000 }, async () => {
  const browser = await newAccount(server.url);
  const command = await signedInCommand(server.url, browser.user.username);
  const id = await browser.add('Bank', { password: 'old secret' });
  await browser.sync();
  const tables = ['vaults', 'memberships', 'records', 'writes'];
  for (const table of tables) await server.sql(`create table public.old_${table} as table vault.${table}`);
  await browser.edit(id, { password: 'new secret' });
  await browser.sync();
  expect(await Promise.all([1, 2].map(() => command.run('get', 'Bank')))).toEqual(
    [1, 2].map(() => ({ code: 0, output: 'new secret\n' })),
  );

  for (const table of tables.toReversed()) await server.sql(`delete from vault.${table}`);
  for (const table of tables) await server.sql(`insert into vault.${table} table public.old_${table}`);
  for (const args of [
    ['get', 'Bank'],
    ['export', '--to', 'json'],
    ['add', 'Mail', '--username', 'ada', '--generate'],
  ]) {
    const refused = await command.run(...args);
    expect(refused).toEqual(exitedWith(1, 'holdfast accept-rollback'));
    expect(refused.output).not.toContain('secret');
  }
  expect((await command.run('accept-rollback')).code).toBe(0);
  expect(await command.run('get', 'Bank')).toEqual({ code: 0, output: 'old secret\n' });
});

it('converts and generates with no server, and names what is wrong', async () => {
  const [command, folder] = [newCommand(), newFolder()];
  command.cwd = folder;
  writeFiles(folder, { 'odd.csv': 'Wo;Wer;Geheim\nshop.example;ada;s3cret\n' });
  expect(await command.run('convert', 'odd.csv', '--to', 'json')).toEqual(
    exitedWith(2, 'against the file, is: --columns '),
  );
  expect(await command.run('convert', 'odd.csv', '--to', 'json', '--columns', 'url,username,password')).toEqual(
    exitedWith(0, '"password": "s3cret"'),
  );
  expect(await command.run('convert', 'odd.csv', '--to', 'pdf')).toEqual(
    exitedWith(2, '--to must be one of: json, holdfast'),
  );
  expect(await command.run('convert', 'absent', '--to', 'json')).toEqual(exitedWith(2, 'It is not there'));
  expect((await command.run('generate', '--length', '30', '--no-symbols')).output).toMatch(/^[A-Za-z\d]{30}\n$/);
  expect((await command.run('generate', '--words', '5', '--separator', ' ')).output).toMatch(/^(\S+ ){4}\S+\n$/);
  expect(await command.run('generate', '--length', 'long')).toEqual(exitedWith(2, 'The length must be'));
});

it('takes an encoding, a key file and pictures, and names the option that a file needs', async () => {
  const [command, folder] = [newCommand(), newFolder()];
  const convert = (...words) => command.run('convert', ...words, '--to', 'json');
  const fileKey = Buffer.alloc(32, 7);
  command.cwd = folder;
  writeFiles(folder, {
    'old.csv': Buffer.from('name,url,username,password\nMail,,ana,\xb8\xe6\n', 'latin1'),
    'safe.kdbx': await version4(() => document(entry({ Password: 'kept' })), undefined, { fileKey }),
    'safe.key': fileKey,
    'code.png': pictureOf(transferCode([{ name: 'Bank:ana' }])),
  });
  expect(await convert('old.csv')).toEqual(exitedWith(2, 'name its encoding with --encoding'));
  expect(await convert('old.csv', '--encoding', 'russian')).toEqual(exitedWith(2, '"russian" is not an encoding'));
  expect(await convert('old.csv', '--encoding', 'cp1251')).toEqual(exitedWith(0, '"password": "ёж"'));
  command.env.HOLDFAST_FILE_PASSWORD = 'for the new file';
  expect(await convert('safe.kdbx')).toEqual(exitedWith(1, '--key-file'));
  expect(await convert('safe.kdbx', '--key-file', 'safe.key')).toEqual(exitedWith(0, '"password": "kept"'));
  expect(await convert('code.png')).toEqual(exitedWith(0, 'otpauth://totp/Bank:ana'));
});

it('has no library in its bundle whose names a late import would miss', () => {
  const folder = path.join(ROOT, 'packages/cli/dist');
  const chunks = fs.readdirSync(folder).filter((name) => name.endsWith('.js'));
  expect(chunks.length).toBeGreaterThan(20);
  expect(
    chunks.filter((name) => /^export default require_/m.test(fs.readFileSync(path.join(folder, name), 'utf8'))),
  ).toEqual([]);
});

it('opens the frozen sample of Holdfast’s file, format 1, with its passphrase alone', async () => {
  const convert = (passphrase) =>
    newCommand({ HOLDFAST_FILE_PASSWORD: passphrase }).run(
      'convert',
      path.join(ROOT, 'packages/e2e/samples/export-1.holdfast'),
      '--to',
      'json',
    );
  expect(await convert('frozen pässphrase')).toEqual(exitedWith(0, '"password": "only copy"'));
  expect(await convert('another')).toEqual(exitedWith(1, 'That passphrase does not open this file'));
});
