import { LIMITS } from '@holdfast/contracts';
import { importErrors, readExports, type ReadResult } from '@holdfast/formats';
import type { ClientOptions } from '../adapters.ts';
import type { ImportAnswers } from './types.ts';

async function bytesOf(file: File) {
  const buffer = await file.arrayBuffer().catch(() => {
    throw importErrors.unreadable(
      'The browser could not read that file. It may be a folder, or have changed since you chose it.',
    );
  });
  return new Uint8Array(buffer);
}

async function requireQrReader(load: ClientOptions['loadQrReader']): Promise<ArrayBuffer> {
  const reader = await load?.().catch(() => undefined);
  if (reader) return reader;
  throw importErrors.unreadable('The part of Holdfast that reads pictures did not load. Check your connection.');
}

export async function readChosenFiles(
  files: File[],
  { keyFile, ...answers }: ImportAnswers,
  load: ClientOptions['loadQrReader'],
): Promise<ReadResult> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (Math.max(size, keyFile?.size ?? 0) > LIMITS.importBytes) throw importErrors.tooLarge();
  const options = {
    ...answers,
    keyFile: keyFile && (await bytesOf(keyFile)),
    loadQrReader: () => requireQrReader(load),
  };
  return readExports(await Promise.all(files.map(bytesOf)), options);
}
