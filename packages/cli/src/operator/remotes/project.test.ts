import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createProgram } from '../../program.ts';
import { namesFor, serviceNamesFor } from './naming.ts';
import { standaloneProject, updateProject } from './project.ts';
import { writeFolder } from './write-folder.ts';

let top;
beforeEach(() => {
  top = tempFolder();
  vi.stubEnv('INIT_CWD', top);
  vi.spyOn(console, 'log').mockReturnValue();
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  removeFolder(top);
});

const remote = (...words) => createProgram().parseAsync(['remote', ...words], { from: 'user' });
const list = (folder = '') => fs.readdirSync(path.join(top, folder), { recursive: true }).sort();
const read = (file) => fs.readFileSync(path.join(top, file), 'utf8');
const write = (files) => writeFolder(top, new Map(Object.entries(files)));

it.each([
  ['mf-notes', '/notes', 'Notes'],
  ['mf-team-wiki', '/team-wiki', 'Team Wiki'],
  ['wiki', '/wiki', 'Wiki'],
  ['mf-2fa--codes-', '/2fa-codes', '2fa Codes'],
  ['mf-', '/mf', 'Mf'],
  ['mf-settings', '/mf-settings', 'Settings'],
  ['mf-health', '/mf-health', 'Health'],
])('gives %s the page %s', (name, page, title) => {
  expect(namesFor(name)).toEqual({ name, path: page, title });
});

it.each([
  ['mf-team-wiki', 'team-wiki', 'team_team_wiki'],
  ['mf-mail', 'mf-mail', 'team_mf_mail'],
  ['mf-health', 'mf-health', 'team_mf_health'],
  ['mf-2fa', 'mf-2fa', 'team_mf_2fa'],
])('gives %s the service %s', (name, service, schema) => {
  expect(serviceNamesFor(name)).toEqual({ service, schema });
});

it('refuses a name that is too long for a service', async () => {
  await expect(remote('create', 'a'.repeat(41), '--with-service')).rejects.toThrow('too long for a service');
  expect(list()).toEqual([]);
});

it.each([
  ['Notes', /lower-case letters/],
  ['../notes', /lower-case letters/],
  ['', /lower-case letters/],
  ['a'.repeat(64), /up to 63/],
  ['mf-vault', /Holdfast’s own remotes/],
  ['history', /Use mf-history/],
  ['class', /Use mf-class/],
  ['shell', /Use mf-shell/],
])('refuses the name "%s"', async (name, message) => {
  await expect(remote('create', name)).rejects.toThrow(message);
  expect(list()).toEqual([]);
});

it('refuses a folder that holds anything, and a file', async () => {
  write({ 'mf-notes/.keep': '', 'mf-file': 'mine' });
  await expect(remote('create', 'mf-notes')).rejects.toThrow(/mf-notes is not empty/);
  await expect(remote('create', 'mf-file')).rejects.toThrow(/as a folder \(ENOTDIR\)/);
  expect(list()).toEqual(['mf-file', 'mf-notes', 'mf-notes/.keep']);
});

it.each(['', 'new/deeper'])('leaves nothing in "%s" if a file cannot be written', (folder) => {
  const files = new Map(Object.entries({ a: 'a file', 'a/b': 'under a file' }));
  expect(() => writeFolder(path.join(top, folder), files)).toThrow(/Nothing was written/);
  expect(list()).toEqual([]);
});

it('uses the workspace’s packages at the top of a clone, and refuses any other place in it', async () => {
  const version = (text) => JSON.stringify({ version: text });
  write({
    'packages/remote-kit/src/build.js': '',
    'packages/platform/package.json': version('1.8.0'),
    'packages/ui/package.json': version('1.9.0'),
  });
  for (const words of [['notes'], ['mf-notes', 'packages/mf-notes'], ['mf-notes', 'mf-other']])
    await expect(remote('create', ...words)).rejects.toThrow(/^In a clone/);
  await remote('create', 'mf-notes');
  expect(read('mf-notes/package.json')).toContain('"@holdfast/ui": "workspace:*"');
  expect(read('mf-notes/rspack.config.js')).toContain("{ platform: '^1.8.0', ui: '^1.9.0' }");
  expect(list('mf-notes')).not.toContain('vendor');
  await expect(remote('update', 'mf-notes')).rejects.toThrow(/is not a remote that keeps/);
});

describe('a repository of its own', () => {
  function kitOf(digit) {
    const fileOf = (name) => `holdfast-${name}-1.${digit}.0-${digit.repeat(8)}.tgz`;
    const names = ['platform', 'ui'];
    return {
      packages: Object.fromEntries(
        names.map((name) => [`@holdfast/${name}`, { version: '1.0.0', file: fileOf(name) }]),
      ),
      versions: { react: `19.${digit}.0`, zod: `4.${digit}.0` },
      tarballs: new Map(names.map((name) => [fileOf(name), Buffer.from(digit)])),
    };
  }

  it('has every blank of the templates filled in', () => {
    const files = standaloneProject(namesFor('mf-team-wiki'), kitOf('1'));
    expect([...files.keys()]).toEqual(expect.arrayContaining(['.gitignore', 'README.md', 'tsconfig.json']));
    expect([...files.values()].join()).not.toMatch(/\{\{\w+\}\}/);
    expect(files.get('rspack.config.js')).toContain("{ path: '/team-wiki', module: 'MainPage', title: 'Team Wiki' }");
  });

  it('takes a later kit, and keeps what the team chose', () => {
    writeFolder(top, standaloneProject(namesFor('mf-notes'), kitOf('1')));
    fs.writeFileSync(path.join(top, 'vendor/ours.tgz'), '');
    fs.writeFileSync(
      path.join(top, 'package.json'),
      read('package.json').replace('"4.1.0"', '"^4.0.0", "ms": "2.1.3"'),
    );

    expect([updateProject(top, kitOf('2')), updateProject(top, kitOf('2'))]).toEqual([true, false]);
    expect(list('vendor')).toEqual([...kitOf('2').tarballs.keys(), 'ours.tgz']);
    expect(JSON.parse(read('package.json')).dependencies).toMatchObject({
      '@holdfast/ui': 'file:vendor/holdfast-ui-1.2.0-22222222.tgz',
      react: '19.2.0',
      zod: '^4.0.0',
      ms: '2.1.3',
    });
  });

  it('is not updated without a package.json that can be read', async () => {
    await expect(remote('update')).rejects.toThrow(/package\.json \(ENOENT\)/);
    write({ 'package.json': '{' });
    await expect(remote('update')).rejects.toThrow(/it is not valid/);
  });
});
