/** The library's own zip readers check no checksum, and the one that streams guesses where members end. */
import { gzipSync, Inflate } from 'fflate';
import { refusals } from '../errors.ts';

const SIGNATURE = { end: 0x06054b50, end64Locator: 0x07064b50, member: 0x02014b50 };
const [STORED, DEFLATED] = [0, 8];
const IN_ZIP64 = 0xffffffff;
// Deflate expands about a thousandfold at most, so one step gives no more than 16 MiB.
const STEP = 16 * 1024;

export interface Member {
  name: string;
  /** Unpacked, as declared. `unpack` holds it to that. */
  size: number;
  packed: Uint8Array;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5) && bytes[3] === bytes[2] + 1;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function readDirectory(bytes: Uint8Array): Member[] {
  const view = viewOf(bytes);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (u32(end) !== SIGNATURE.end) end--;
  const end64 = end >= 20 && u32(end - 20) === SIGNATURE.end64Locator ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);
  const members: Member[] = [];
  const decoder = new TextDecoder();
  while (members.length < count) {
    if (u32(at) !== SIGNATURE.member) throw new RangeError();
    const extrasAt = at + 46 + u16(at + 28);
    const extrasEnd = extrasAt + u16(at + 30);
    let wide = extrasAt;
    while (wide + 4 <= extrasEnd && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    // Numbers too large for their place follow each other in extra field 1, after its four-byte head.
    wide -= 4;
    const number = (place: number) => (u32(place) === IN_ZIP64 ? u64((wide += 8)) : u32(place));
    const [size, packedSize, local] = [number(at + 24), number(at + 20), number(at + 42)];
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    members.push({
      name: decoder.decode(bytes.subarray(at + 46, extrasAt)).replaceAll('\\', '/'),
      size,
      packed: bytes.subarray(start, start + packedSize),
      method: u16(at + 10),
      checksum: u32(at + 16),
      isEncrypted: (u16(at + 8) & 1) === 1,
    });
    at = extrasEnd + u16(at + 32);
  }
  return members;
}

/** Unpacks nothing. */
export function listMembers(bytes: Uint8Array): Member[] {
  try {
    return readDirectory(bytes);
  } catch {
    throw refusals.cutOff('zip');
  }
}

/** The library gives its CRC-32 only at the end of a gzip stream. */
function checksumOf(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: 0 });
  return viewOf(gzip).getUint32(gzip.length - 8, true);
}

function inflate({ packed, size }: Member): Uint8Array {
  const whole = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length <= size) whole.set(chunk, length);
    length += chunk.length;
  });
  // A stream that has ended gathers what follows, at a cost that grows with every step.
  for (let at = 0, idle = 0; at < packed.length && idle < 16; at += STEP) {
    const before = length;
    try {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    } catch {
      throw refusals.cutOff('zip');
    }
    if (length > size)
      throw refusals.unreadable('This zip unpacks to more than it declares, so it is damaged or a zip bomb.');
    idle = length === before ? idle + 1 : 0;
  }
  return whole.subarray(0, length);
}

export function unpack(member: Member): Uint8Array {
  if (member.isEncrypted)
    throw refusals.unreadable('This zip has a password of its own. Unpack it first, and import the file inside.');
  if (member.method !== STORED && member.method !== DEFLATED)
    throw refusals.unreadable(
      'This zip is packed in a way that Holdfast does not read. Unpack it first, and import the file inside.',
    );
  const bytes = member.method === STORED ? member.packed : inflate(member);
  if (bytes.length !== member.size || checksumOf(bytes) !== member.checksum) throw refusals.cutOff('zip');
  return bytes;
}
