// What Node's Buffer would do, since a browser has none. In `text`, each character stands for one byte.

const decoder = new TextDecoder('latin1');

/** One character for each byte, so that positions agree. Only ASCII keeps its meaning. @param {Uint8Array} bytes */
export const asText = (bytes) => decoder.decode(bytes);

/** @param {Uint8Array} bytes */
export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Uint8Array} bytes @param {number} at @param {string} text */
export function hasAt(bytes, at, text) {
  for (let index = 0; index < text.length; index++) if (bytes[at + index] !== text.charCodeAt(index)) return false;
  return true;
}

/** @param {Uint8Array} bytes @param {string} text */
export function* positionsOf(bytes, text) {
  const first = text.charCodeAt(0);
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1)) if (hasAt(bytes, at, text)) yield at;
}

/** @param {Uint8Array} bytes @param {string} text */
export const includes = (bytes, text) => !positionsOf(bytes, text).next().done;

/** @param {Uint8Array[]} chunks */
export function concat(chunks) {
  const whole = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
