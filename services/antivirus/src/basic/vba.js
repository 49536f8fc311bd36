// The compression in which Office keeps the source of macros: section 2.4.1 of Microsoft's MS-OVBA.

const CHUNK_BYTES = 4096;

/** A module's source follows its compiled form, and always begins with `Attribute`. @param {Buffer} stream */
export function* findVbaSources(stream) {
  for (let at = stream.indexOf('\0Attribut', 3); at >= 0; at = stream.indexOf('\0Attribut', at + 1))
    if (stream[at - 3] === 1) yield at - 3;
}

/** Each bit of a flag byte says whether a plain byte follows, or a copy of earlier ones. @param {Buffer} chunk */
function expandChunk(chunk) {
  const out = Buffer.alloc(CHUNK_BYTES);
  let length = 0;
  for (let at = 0; at < chunk.length;) {
    const flags = chunk.readUInt8(at++);
    for (let bit = 0; bit < 8 && at < chunk.length; bit++) {
      if (flags & (1 << bit)) {
        const token = chunk.readUInt16LE(at);
        at += 2;
        const offsetBits = Math.max(4, Math.ceil(Math.log2(length)));
        const offset = (token >> (16 - offsetBits)) + 1;
        for (let left = (token & (0xffff >> offsetBits)) + 3; left > 0; left--)
          length = out.writeUInt8(out.readUInt8(length - offset), length);
      } else length = out.writeUInt8(chunk.readUInt8(at++), length);
    }
  }
  return out.subarray(0, length);
}

/** Null if it expands past `limit`. Throws if it is damaged. @param {Buffer} packed @param {number} limit */
export function expandVba(packed, limit) {
  /** @type {Buffer[]} */
  const chunks = [];
  for (let at = 1; at + 2 <= packed.length;) {
    if (chunks.length * CHUNK_BYTES > limit) return null;
    const header = packed.readUInt16LE(at);
    const chunk = packed.subarray(at + 2, (at += (header & 0xfff) + 3));
    chunks.push(header & 0x8000 ? expandChunk(chunk) : chunk);
  }
  return Buffer.concat(chunks);
}
