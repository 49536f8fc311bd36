import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openQuarantine, originalPath } from './quarantine-store.ts';

const TEXT = 'What was scanned.';
const THREAT = { threatName: 'Test', threatId: null, fileHash: createHash('sha256').update(TEXT).digest('hex') };
const LONG_AGO = new Date('2020-01-02T03:04:05Z');
let folder, file, store;

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

beforeEach(() => {
  folder = tempFolder();
  fs.mkdirSync(path.join(folder, 'in'));
  file = Buffer.from(path.join(folder, 'in', 'a file'));
  fs.writeFileSync(file, TEXT, { mode: 0o750 });
  fs.utimesSync(file, LONG_AGO, LONG_AGO);
  store = openQuarantine(path.join(folder, 'quarantine'));
});
afterEach(() => {
  vi.restoreAllMocks();
  removeFolder(folder);
});

function useAnotherDisk() {
  for (const call of ['renameSync', 'linkSync']) vi.spyOn(fs, call).mockImplementation(failing('EXDEV'));
}

describe.each([
  ['on the same disk', () => undefined],
  ['on another disk', useAnotherDisk],
])('a quarantine %s', (_, setUp) => {
  beforeEach(setUp);

  it('holds a file where it cannot run, and puts it back as it was, though its folder has gone', async () => {
    const id = await store.add(file, THREAT);
    expect(fs.statSync(path.join(folder, 'quarantine', id, 'file')).mode & 0o777).toBe(0o600);
    fs.rmdirSync(path.join(folder, 'in'));
    await store.putBack(store.find(id), originalPath(store.find(id).record));
    const { mode, mtime } = fs.statSync(file);
    expect([fs.readFileSync(file, 'utf8'), mode & 0o777, mtime, store.list()]).toEqual([TEXT, 0o750, LONG_AGO, []]);
  });

  it('never puts a file back over another, or through a link', async () => {
    const entry = store.find(await store.add(file, THREAT));
    fs.symlinkSync(path.join(folder, 'elsewhere'), file);
    await expect(store.putBack(entry, file)).rejects.toThrow('Something else is there now');
    fs.rmSync(file);
    fs.writeFileSync(file, 'Newer');
    await expect(store.putBack(entry, file)).rejects.toThrow('Something else is there now');
    expect([fs.readFileSync(file, 'utf8'), fs.existsSync(path.join(folder, 'elsewhere'))]).toEqual(['Newer', false]);
    expect(store.list()).toEqual([entry]);
  });

  it('leaves a file that has changed since it was scanned', async () => {
    fs.appendFileSync(file, ' And more.');
    await expect(store.add(file, THREAT)).rejects.toThrow('changed since it was scanned');
    expect([fs.existsSync(file), store.list()]).toEqual([true, []]);
  });
});

it.each([
  ['copyFileSync', 'ENOSPC', 'The disk is full'],
  ['unlinkSync', 'EACCES', 'permission'],
])('leaves the file where it was if %s fails', async (call, code, words) => {
  useAnotherDisk();
  vi.spyOn(fs, call).mockImplementationOnce(failing(code));
  await expect(store.add(file, THREAT)).rejects.toThrow(words);
  expect([fs.readFileSync(file, 'utf8'), store.list()]).toEqual([TEXT, []]);
});

it('keeps an edit that is made while the file is being copied', async () => {
  useAnotherDisk();
  const copy = fs.copyFileSync;
  vi.spyOn(fs, 'copyFileSync').mockImplementationOnce((...args) => {
    copy(...args);
    fs.appendFileSync(file, '!');
  });
  await expect(store.add(file, THREAT)).rejects.toThrow('changed');
  expect(fs.readFileSync(file, 'utf8')).toBe(`${TEXT}!`);
});

it('still gives up a file whose record is damaged', async () => {
  const id = await store.add(file, THREAT);
  fs.writeFileSync(path.join(folder, 'quarantine', id, 'record.json'), '{"cut');
  expect(store.list()).toEqual([{ id, record: null }]);
  await store.putBack(store.find(id), file);
  expect(fs.readFileSync(file, 'utf8')).toBe(TEXT);
  expect(() => store.find('..')).toThrow('Nothing in quarantine has the id');
});
