import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { findRoots, listFiles, readFile } from './list-files.ts';

const NOBODY = 65534;

it('lists a folder that it may not open, and goes on to the rest', async () => {
  const folder = tempFolder();
  fs.chmodSync(folder, 0o755);
  fs.mkdirSync(path.join(folder, 'closed'), { mode: 0 });
  fs.writeFileSync(path.join(folder, 'locked'), 'Text', { mode: 0 });
  fs.writeFileSync(path.join(folder, 'open'), 'Text', { mode: 0o644 });
  // Root can read anything.
  const user = process.geteuid();
  if (user === 0) process.seteuid(NOBODY);
  onTestFinished(() => {
    process.seteuid(user);
    fs.chmodSync(path.join(folder, 'closed'), 0o700);
    removeFolder(folder);
  });

  const [closed, locked, open] = listFiles(findRoots([folder]), path.join(folder, 'quarantine'));
  expect(closed.reason).toBe('unreadable');
  await expect(readFile(locked)).rejects.toMatchObject({ code: 'EACCES' });
  expect(String(await readFile(open))).toBe('Text');
});

it('does not take an empty path for the current folder', () => {
  expect(() => findRoots([''])).toThrow('A path is empty');
});
