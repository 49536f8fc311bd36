import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  ZipReader,
} from '@zip.js/zip.js';
import { inflate } from './inflate.js';

/** @import { Part, Reason, ByteBudget } from './parts.js' */

/** @param {unknown} error @returns {Reason} */
function unpackFailureReason(error) {
  if (!(error instanceof Error)) return 'damaged';
  if (error.message === ERR_ENCRYPTED_CENTRAL_DIRECTORY) return 'encrypted';
  return error.message === ERR_UNSUPPORTED_COMPRESSION ? 'unsupported' : 'damaged';
}

/** @param {string} name @param {Uint8Array} bytes @param {ByteBudget} budget @returns {Generator<Part | Reason>} */
export function* gzipParts(name, bytes, budget) {
  const inner = inflate(bytes, budget());
  const innerName = name.slice(name.lastIndexOf('/') + 1).replace(/\.gz$/i, '');
  yield typeof inner === 'string' ? inner : { name: innerName, part: 'file', bytes: inner };
}

/** One that holds more than it declares is damaged. @param {import('@zip.js/zip.js').FileEntry} entry */
async function unpack(entry) {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  await entry.getData(new WritableStream({ write }), { checkCrc32: true });
  return bytes;
}

/**
 * @param {Uint8Array} bytes @param {ByteBudget} budget
 * @param {boolean} isCertain False where the file only ends as a zip does, which may be chance.
 * @returns {AsyncGenerator<Part | Reason>}
 */
export async function* zipParts(bytes, budget, isCertain) {
  // A plain view, since a Buffer's `slice` does not copy. Nothing is written to disk, so an odd path does no harm.
  const reader = new Uint8ArrayReader(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  const zip = new ZipReader(reader, { useWebWorkers: false, filenameValidation: 'tolerant' });
  let isZip = isCertain;
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      isZip = true;
      if (entry.directory) {
        if (entry.uncompressedSize > 0) yield 'damaged';
      } else if (entry.encrypted) yield 'encrypted';
      else if (entry.uncompressedSize > budget()) yield 'over-limits';
      else {
        const inner = await unpack(entry).catch(unpackFailureReason);
        yield typeof inner === 'string' ? inner : { name: entry.filename, part: 'file', bytes: inner };
      }
    }
  } catch (error) {
    if (isZip) yield unpackFailureReason(error);
  }
}
