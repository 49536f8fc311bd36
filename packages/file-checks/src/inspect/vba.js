// The compression in which Office keeps the source of macros: section 2.4.1 of Microsoft's MS-OVBA.
import { concat, positionsOf, viewOf } from './bytes.js';

const CHUNK_BYTES = 4096;

/** A module's source follows its compiled form, and always begins with `Attribute`. @param {Uint8Array} stream */
export function* findVbaSources(stream) {
  for (const at of positionsOf(stream, '\0Attribut')) if (stream[at - 3] === 1) yield at - 3;
}

/** Each bit of a flag byte says whether a plain byte follows, or a copy of earlier ones. @param {Uint8Array} chunk */
function expandChunk(chunk) {
  const out = new Uint8Array(CHUNK_BYTES);
  // Views throw at an offset that is out of range, where an array would go on.
  const [from, to] = [viewOf(chunk), viewOf(out)];
  let length = 0;
  for (let at = 0; at < chunk.length;) {
    const flags = from.getUint8(at++);
    for (let bit = 0; bit < 8 && at < chunk.length; bit++) {
      if (flags & (1 << bit)) {
        const token = from.getUint16(at, true);
        at += 2;
        const offsetBits = Math.max(4, Math.ceil(Math.log2(length)));
        const offset = (token >> (16 - offsetBits)) + 1;
        for (let left = (token & (0xffff >> offsetBits)) + 3; left > 0; left--, length++)
          to.setUint8(length, to.getUint8(length - offset));
      } else to.setUint8(length++, from.getUint8(at++));
    }
  }
  return out.subarray(0, length);
}

/** Null if it expands past `limit`. Throws if it is damaged. @param {Uint8Array} packed @param {number} limit */
export function expandVba(packed, limit) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  for (let at = 1; at + 2 <= packed.length;) {
    if (chunks.length * CHUNK_BYTES > limit) return null;
    const header = viewOf(packed).getUint16(at, true);
    const chunk = packed.subarray(at + 2, (at += (header & 0xfff) + 3));
    chunks.push(header & 0x8000 ? expandChunk(chunk) : chunk);
  }
  return concat(chunks);
}
