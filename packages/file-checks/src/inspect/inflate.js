import { Inflate, Z_FINISH, Z_SYNC_FLUSH } from 'pako';
import { concat } from './bytes.js';

/**
 * Unpacks a gzip or zlib stream, and stops as soon as it passes `limit`.
 * @param {Uint8Array} packed @param {number} limit
 * @param {{ mayBeCutShort?: boolean }} options
 * @returns {Uint8Array | 'over-limits' | 'damaged'}
 */
export function inflate(packed, limit, { mayBeCutShort = false } = {}) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  let length = 0;
  const stream = new Inflate();
  stream.onData = (chunk) => {
    length += chunk.length;
    if (length > limit) throw new RangeError('Over the limit');
    chunks.push(chunk);
  };
  try {
    return stream.push(packed, mayBeCutShort ? Z_SYNC_FLUSH : Z_FINISH) ? concat(chunks) : 'damaged';
  } catch (error) {
    if (length > limit) return 'over-limits';
    throw error;
  }
}
