import { endsAsZip, formatOf } from '../formats.js';
import { gzipParts, zipParts } from './archives.js';
import { officeParts } from './office.js';
import { pdfParts } from './pdf.js';
import { rankOf } from './yara.js';

/**
 * @typedef {import('@holdfast/contracts').NotScannedReason} Reason
 * @typedef {{ name: string, part: 'file' | 'macro' | 'pdf', bytes: Buffer }} Part
 * @typedef {() => number} Room How many bytes the next part may unpack to.
 */

const MiB = 1024 * 1024;
const LIMITS = { depth: 8, parts: 2000, partBytes: 100 * MiB, bytes: 400 * MiB };

/**
 * What a file holds, and a reason for each thing in it that cannot be read.
 * @param {Part} file @param {Room} room
 * @returns {AsyncGenerator<Part | Reason>}
 */
async function* partsOf({ name, bytes }, room) {
  const format = formatOf(bytes);
  if (format === 'encrypted') yield 'encrypted';
  else if (format === 'rar' || format === 'other-archive') yield 'unsupported';
  else if (format === 'gzip') yield* gzipParts(name, bytes, room);
  else if (format === 'compound') yield* officeParts(bytes, room);
  else if (format === 'pdf') yield* pdfParts(bytes, room);
  if (format === 'zip' || endsAsZip(bytes)) yield* zipParts(bytes, room, format === 'zip');
}

/**
 * A threat anywhere makes the file a threat. It is clean only if all of it was seen.
 * @param {import('./yara.js').Matcher} match @param {string} path @param {Buffer} contents
 * @returns {Promise<import('../engine.ts').Outcome>}
 */
export async function inspect(match, path, contents) {
  /** @type {{ threat?: import('@holdfast/contracts').Detection, reason?: Reason }} */
  const found = {};
  let [partsLeft, bytesLeft] = [LIMITS.parts, LIMITS.bytes];
  const room = () => Math.max(1, Math.min(LIMITS.partBytes, bytesLeft));

  /** @param {Part} file @param {string[]} trail */
  async function visit(file, trail) {
    const { name, part, bytes } = file;
    const hit = match(bytes, { name, part: part === 'file' && formatOf(bytes) === 'pdf' ? 'pdf' : part });
    if (hit && (!found.threat || rankOf(hit) < rankOf(found.threat)))
      found.threat = { ...hit, inside: trail.filter(Boolean).join(' › ') || null };
    if (part !== 'file') return;
    for await (const inner of partsOf(file, room)) {
      if (typeof inner === 'string') found.reason ??= inner;
      else if (trail.length >= LIMITS.depth || partsLeft <= 0 || bytesLeft <= 0) {
        found.reason ??= 'over-limits';
        return;
      } else {
        partsLeft -= 1;
        bytesLeft -= inner.bytes.length;
        await visit(inner, [...trail, inner.name]);
      }
    }
  }

  await visit({ name: path, part: 'file', bytes: contents }, []);
  if (found.threat) return { verdict: 'threat', ...found.threat };
  return found.reason ? { verdict: 'not-scanned', reason: found.reason } : { verdict: 'clean' };
}
