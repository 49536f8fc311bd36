import { LIMITS } from '@holdfast/contracts';
import { refusals } from './errors.ts';
import { isSealedFile, readSealedFile } from './holdfast/sealed-file.ts';
import { isSnapshot, readSnapshot } from './holdfast/snapshot.ts';
import { readPlain } from './read-plain.ts';
import type { Bytes, Reading, ReadOptions } from './types.ts';

const isKdbx = (bytes: Bytes) => [0x03, 0xd9, 0xa2, 0x9a].every((byte, index) => bytes[index] === byte);

/** Recognises a file by its contents. It rejects with one of `refusals`, and then nothing is to be imported. */
export async function readExport(bytes: Bytes, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length > LIMITS.importBytes) throw refusals.tooLarge();
  if (isSealedFile(bytes)) return readSealedFile(bytes, options);
  if (isSnapshot(bytes)) return readSnapshot(bytes, options);
  if (isKdbx(bytes)) return (await import('./keepass/read-kdbx.ts')).readKdbx(bytes, options);
  return readPlain(bytes, options);
}
