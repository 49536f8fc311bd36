import { UnreadableFileError } from '@holdfast/backup-core';
import { afterEach, expect, it, vi } from 'vitest';
import { entriesOf } from './picked-folder.ts';

async function backedUp(file) {
  const blocks = [];
  for await (const block of entriesOf({ files: [{ path: 'a', file }] })[0].read()) blocks.push(block);
  return String(Buffer.concat(blocks));
}

afterEach(() => vi.restoreAllMocks());

it('backs up a file that is really empty', async () => {
  expect(await backedUp(new File([], 'a'))).toBe('');
});

it('does not take a file that the browser cannot open, and so gives no size, for an empty one', async () => {
  vi.spyOn(Blob.prototype, 'arrayBuffer').mockRejectedValue(new DOMException('Not found', 'NotFoundError'));
  await expect(backedUp(new File([], 'a'))).rejects.toThrow(UnreadableFileError);
});

it('does not back up a file that reads short', async () => {
  vi.spyOn(Blob.prototype, 'arrayBuffer').mockResolvedValue(new ArrayBuffer(0));
  await expect(backedUp(new File(['odd'], 'a'))).rejects.toThrow(UnreadableFileError);
});
