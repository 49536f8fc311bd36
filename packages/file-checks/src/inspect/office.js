import CFB from 'cfb';
import { viewOf } from './bytes.js';
import { expandVba, findVbaSources } from './vba.js';

/** @import { Part, Reason, ByteBudget } from './parts.js' */

const WORD_ENCRYPTED = 0x100;
const EXCEL_PASSWORD_RECORD = 0x2f;
const POWERPOINT_ENCRYPTED = 0xf3d1c4df;

/** @param {string} name @param {Uint8Array} stream */
function showsEncryption(name, stream) {
  if (name === 'EncryptedPackage') return true;
  if (stream.length < 32) return false;
  const view = viewOf(stream);
  if (name === 'WordDocument') return (view.getUint16(10, true) & WORD_ENCRYPTED) !== 0;
  if (name === 'Current User') return view.getUint32(12, true) === POWERPOINT_ENCRYPTED;
  if (name !== 'Workbook' && name !== 'Book') return false;
  // It is the second record, or the third if the workbook is also write-protected.
  for (
    let [record, at] = [0, 0];
    record < 3 && at + 4 <= stream.length;
    record++, at += 4 + view.getUint16(at + 2, true)
  )
    if (view.getUint16(at, true) === EXCEL_PASSWORD_RECORD) return true;
  return false;
}

/**
 * The macros in an older Office file, or in the `vbaProject.bin` of a newer one, and any newer file embedded in it.
 * @param {Uint8Array} bytes @param {ByteBudget} budget @returns {Generator<Part | Reason>}
 */
export function* officeParts(bytes, budget) {
  try {
    const { FileIndex, FullPaths } = CFB.parse(bytes);
    for (const [index, { name, size, content }] of FileIndex.entries()) {
      const path = FullPaths[index] ?? '';
      if (path.endsWith('/') || size === 0) continue;
      const stream = new Uint8Array(content);
      if (showsEncryption(name, stream)) yield 'encrypted';
      else if (name === 'Package') yield { name, part: 'file', bytes: stream };
      else if (/\/VBA\/[^/]+$/i.test(path)) {
        for (const start of findVbaSources(stream)) {
          const source = expandVba(stream.subarray(start), budget());
          yield source ? { name, part: 'macro', bytes: source } : 'over-limits';
        }
      }
    }
  } catch {
    yield 'damaged';
  }
}
