/** A file's name is bytes, and need not be UTF-8. Any other byte stands as a lone surrogate, so nothing is lost. */
import { isUtf8 } from 'node:buffer';

const ESCAPED = /([\udc80-\udcff])/u;

export function nameFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : 0xdc00 + byte)).join('');
}

/** What to hand to `fs`. */
export function toFsPath(path: string): string | Buffer {
  if (!ESCAPED.test(path)) return path;
  return Buffer.concat(
    path.split(ESCAPED).map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))),
  );
}
