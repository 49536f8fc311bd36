import { gzipParts, zipParts } from './archives.js';
import { endsAsZip, formatOf } from './formats.js';
import { officeParts } from './office.js';
import { pdfParts } from './pdf.js';

/**
 * @typedef {import('@holdfast/contracts').NotScannedReason} Reason
 * @typedef {{ name: string, part: 'file' | 'macro' | 'pdf', bytes: Uint8Array }} Part
 * @typedef {() => number} ByteBudget How many bytes the next part may unpack to.
 */

const MiB = 1024 * 1024;
const LIMITS = { depth: 8, parts: 2000, partBytes: 100 * MiB, bytes: 400 * MiB };

/**
 * What a file holds, and a reason for each thing in it that cannot be read.
 * @param {Part} file @param {ByteBudget} budget
 * @returns {AsyncGenerator<Part | Reason>}
 */
async function* partsOf({ name, bytes }, budget) {
  const format = formatOf(bytes);
  if (format === 'encrypted') yield 'encrypted';
  else if (format === 'rar' || format === 'other-archive') yield 'unsupported';
  else if (format === 'gzip') yield* gzipParts(name, bytes, budget);
  else if (format === 'compound') yield* officeParts(bytes, budget);
  else if (format === 'pdf') yield* pdfParts(bytes, budget);
  if (format === 'zip' || endsAsZip(bytes)) yield* zipParts(bytes, budget, format === 'zip');
}

/**
 * The file itself and all that is packed in it, each with the names that lead to it.
 * @param {string} path @param {Uint8Array} contents @param {number} partsLeft
 */
export function walkParts(path, contents, partsLeft = LIMITS.parts) {
  let bytesLeft = LIMITS.bytes;
  const budget = () => Math.max(1, Math.min(LIMITS.partBytes, bytesLeft));

  /** @param {Part} file @param {string[]} trail @returns {AsyncGenerator<Part & { trail: string[] } | Reason>} */
  async function* visit(file, trail) {
    yield { ...file, part: file.part === 'file' && formatOf(file.bytes) === 'pdf' ? 'pdf' : file.part, trail };
    if (file.part !== 'file') return;
    for await (const inner of partsOf(file, budget)) {
      if (typeof inner === 'string') yield inner;
      else if (trail.length >= LIMITS.depth || partsLeft <= 0 || bytesLeft <= 0) {
        yield 'over-limits';
        return;
      } else {
        partsLeft -= 1;
        bytesLeft -= inner.bytes.length;
        yield* visit(inner, [...trail, inner.name]);
      }
    }
  }

  return visit({ name: path, part: 'file', bytes: contents }, []);
}
