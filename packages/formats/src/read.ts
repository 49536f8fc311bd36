import { LIMITS } from '@holdfast/contracts';
import { hex } from '@scure/base';
import { importErrors } from './errors.ts';
import { isSealedFile, readSealedFile } from './holdfast/sealed-file.ts';
import { isSnapshot, readSnapshot } from './holdfast/snapshot.ts';
import { readPlain } from './read-plain.ts';
import type { Bytes, ReadOptions, ReadResult } from './types.ts';

const startsLike = (pattern: RegExp) => (bytes: Bytes) => pattern.test(hex.encode(bytes.subarray(0, 12)));

const isKdbx = startsLike(/^03d9a29a/);
/** PNG and JPEG, and then WebP and HEIC, which are known only to be refused by name. */
const isPicture = startsLike(/^(89504e47|ffd8ff|52494646.{8}57454250|000000..66747970(6865|6d69|6176))/);

/** Recognises a file by its contents. It rejects with one of `importErrors`, and then nothing is to be imported. */
export async function readExport(bytes: Bytes, options: ReadOptions = {}): Promise<ReadResult> {
  if (bytes.length > LIMITS.importBytes) throw importErrors.tooLarge();
  if (isSealedFile(bytes)) return readSealedFile(bytes, options);
  if (isSnapshot(bytes)) return readSnapshot(bytes, options);
  if (isKdbx(bytes)) return (await import('./keepass/read-kdbx.ts')).readKdbx(bytes, options);
  if (isPicture(bytes)) return readPictures([bytes], options);
  return readPlain(bytes, options);
}

/** One file of any kind, or several pictures, since one transfer from an authenticator app may take several codes. */
export async function readExports(files: readonly Bytes[], options: ReadOptions = {}): Promise<ReadResult> {
  const [first, ...more] = files;
  if (first && more.length === 0) return readExport(first, options);
  if (first && files.every(isPicture)) return readPictures(files, options);
  throw importErrors.unreadable('Choose one file at a time. Only pictures of QR codes can be read together.');
}

async function readPictures(pictures: readonly Bytes[], options: ReadOptions): Promise<ReadResult> {
  return (await import('./authenticators/pictures.ts')).readPictures(pictures, options);
}
