import { LIMITS } from '@holdfast/contracts';
import { readExports, type Reading, refusals } from '@holdfast/formats';
import type { ImportAnswers } from '@holdfast/platform';

async function bytesOf(file: File) {
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusals.unreadable(
      'The browser could not read that file. It may be a folder, or have changed since you chose it.',
    );
  });
  return new Uint8Array(buffer);
}

async function loadQrReader(): Promise<ArrayBuffer> {
  try {
    const response = await fetch(new URL('zxing-wasm/reader/zxing_reader.wasm', import.meta.url));
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // Refused below.
  }
  throw refusals.unreadable('The part of Holdfast that reads pictures did not load. Check your connection.');
}

export async function readChosenFiles(files: File[], { keyFile, ...answers }: ImportAnswers): Promise<Reading> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (Math.max(size, keyFile?.size ?? 0) > LIMITS.importBytes) throw refusals.tooLarge();
  const options = { ...answers, keyFile: keyFile && (await bytesOf(keyFile)), loadQrReader };
  return readExports(await Promise.all(files.map(bytesOf)), options);
}
