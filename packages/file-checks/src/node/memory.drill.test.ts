import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openChecker } from '../checker.ts';
import { nodeThreads } from './threads.ts';

it('replaces a thread before YARA-X has used up its memory, and misses no file', async () => {
  const source = 'rule Marker { strings: $ = "a marker" condition: all of them }';
  const checker = openChecker(nodeThreads, [{ name: 'ours.yar', source }]);
  onTestFinished(checker.close);
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  const file = { path: 'a.txt', contents: Buffer.from('Here is a marker.'.padEnd(1000)), isPrivate: false };
  for (let count = 0; count < 410; count++) expect((await checker.check(file)).verdict).toBe('threat');
  expect(terminate).toHaveBeenCalledOnce();
});
