import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { findRoots, listFiles, readFile } from './list-files.ts';
import { recogniseOwnFiles } from './own-files.ts';

it('knows our files in their folder, through links, and as copies', async () => {
  const top = tempFolder();
  onTestFinished(() => removeFolder(top));
  const at = (name) => path.join(top, name);
  for (const name of ['config/deep', 'config-old']) fs.mkdirSync(at(name), { recursive: true });
  for (const name of ['config/state', 'config/deep/more', 'config-old/letter', 'kept elsewhere'])
    fs.writeFileSync(at(name), `Only in ${name}`);
  fs.symlinkSync(at('config'), at('linked folder'));
  fs.symlinkSync(at('kept elsewhere'), at('config/linked file'));
  fs.linkSync(at('config/state'), at('hard link'));
  fs.copyFileSync(at('config/state'), at('copy'));

  const isOwn = recogniseOwnFiles([at('linked folder'), at('missing')]);
  const others = [];
  const files = listFiles(findRoots([top]), at('quarantine'));
  for (const file of files) if (!isOwn(file, await readFile(file))) others.push(path.basename(file.path));
  expect([files.length, others]).toEqual([6, ['letter']]);
});
