import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { removeFolder, tempFolder } from '../../testing/index.ts';
import { lockFolder } from './folder-lock.ts';

function folderWithLongPath() {
  const top = tempFolder();
  onTestFinished(() => removeFolder(top));
  const folder = path.join(top, 'a'.repeat(200));
  fs.mkdirSync(folder);
  return folder;
}

it('refuses a second holder until the first lets go', async () => {
  const folder = folderWithLongPath();
  const release = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(/Another Holdfast is using .* set HOLDFAST_DATA_DIR/);
  await expect(lockFolder(folder)).rejects.toThrow(/Another Holdfast/);
  release();
  (await lockFolder(folder))();
});

it('never lets two in when they race', async () => {
  const folder = folderWithLongPath();
  for (let round = 0; round < 20; round++) {
    const results = await Promise.allSettled([lockFolder(folder), lockFolder(folder), lockFolder(folder)]);
    const holders = results.filter(({ status }) => status === 'fulfilled');
    expect(holders.length).toBeLessThanOrEqual(1);
    for (const { value: release } of holders) release();
  }
});
