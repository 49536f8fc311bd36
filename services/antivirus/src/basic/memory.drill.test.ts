import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { createLog } from '@holdfast/service-kit';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openBasicEngine } from './basic-engine.ts';

it('replaces a thread before YARA-X has used up its memory, and misses no file', async () => {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  fs.writeFileSync(path.join(folder, 'ours.yar'), 'rule Marker { strings: $ = "a marker" condition: all of them }');
  const engine = await openBasicEngine(folder, createLog('error'));
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  const file = Buffer.from('Here is a marker.'.padEnd(1000));
  for (let count = 0; count < 410; count++)
    expect((await engine.scan('a.txt', file, new AbortController().signal)).verdict).toBe('threat');
  expect(terminate).toHaveBeenCalledOnce();
});
