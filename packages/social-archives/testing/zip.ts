import { crc32, deflateRawSync } from 'node:zlib';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

export const MADE_AT = new Date('2025-06-30T12:00:00Z');

/** A file's text, or a value to write as JSON. */
export type Files = Record<string, unknown>;

const textOf = (content: unknown) => (typeof content === 'string' ? content : JSON.stringify(content));

export async function zipBytes(files: Files, options: object = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, lastModDate: MADE_AT, ...options });
  for (const [path, content] of Object.entries(files)) await zip.add(path, new TextReader(textOf(content)));
  return Buffer.from(await zip.close());
}

export const zipOf = async (files: Files, options?: object) => new Blob([await zipBytes(files, options)]);

/** Little-endian numbers, each given as its width in bytes and its value. */
function pack(...fields: [number, number][]): Buffer {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );
}

export interface RawEntry {
  path: string;
  content?: unknown;
  /** Instead of content: this many stored zeros, which take no memory. */
  zeros?: number;
  declaredSize?: number;
}

/** A ZIP64 archive that is written by hand, so that it can be huge or can lie. It counts the bytes read from it. */
export function virtualZip(entries: RawEntry[], declaredCount = entries.length) {
  const pieces: { at: number; bytes: Buffer }[] = [];
  const directory: Buffer[] = [];
  let size = 0;
  const append = (bytes: Buffer) => {
    pieces.push({ at: size, bytes });
    size += bytes.length;
  };
  const IN_EXTRA = 0xffffffff;
  // prettier-ignore
  for (const { path, content, zeros = 0, declaredSize } of entries) {
    const [name, plain] = [Buffer.from(path), Buffer.from(zeros ? '' : textOf(content))];
    const packed = zeros ? plain : deflateRawSync(plain);
    const sizes = pack([8, declaredSize ?? (zeros || plain.length)], [8, zeros || packed.length]);
    const common = pack([2, 45], [2, 0], [2, zeros ? 0 : 8], [2, 12 << 11], [2, (45 << 9) | (6 << 5) | 30], [4, crc32(plain)], [4, IN_EXTRA], [4, IN_EXTRA], [2, name.length]);
    directory.push(pack([4, 0x02014b50], [2, 45]), common, pack([2, 28], [6, 0], [4, 0], [4, IN_EXTRA]), name, pack([2, 1], [2, 24]), sizes, pack([8, size]));
    append(Buffer.concat([pack([4, 0x04034b50]), common, pack([2, 20]), name, pack([2, 1], [2, 16]), sizes, packed]));
    size += zeros;
  }
  const directoryAt = size;
  append(Buffer.concat(directory));
  const endAt = size;
  // prettier-ignore
  append(pack(
    [4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, declaredCount], [8, declaredCount], [8, endAt - directoryAt], [8, directoryAt],
    [4, 0x07064b50], [4, 0], [8, endAt], [4, 1],
    [4, 0x06054b50], [4, 0], [2, 0xffff], [2, 0xffff], [4, IN_EXTRA], [4, IN_EXTRA], [2, 0],
  ));

  let bytesRead = 0;
  function slice(start = 0, wantedEnd = size): Blob {
    const end = Math.min(wantedEnd, size);
    bytesRead += end - start;
    const result = Buffer.alloc(end - start);
    for (const { at, bytes } of pieces) {
      if (at < end && at + bytes.length > start) bytes.copy(result, Math.max(0, at - start), Math.max(0, start - at));
    }
    return new Blob([result]);
  }
  // Every way to read it goes through `slice`, so nothing escapes the count.
  return { blob: { size, slice, arrayBuffer: () => slice().arrayBuffer() } as Blob, bytesRead: () => bytesRead };
}
