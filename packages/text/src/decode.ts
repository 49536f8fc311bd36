/**
 * Nothing is guessed or replaced, since a wrong character in a password goes unseen. The decoder is a library's because
 * Node's and the browsers' own disagree on old encodings. Its tables are large, so pages must load this module late.
 */
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { HoldfastError } from '@holdfast/contracts';

/** The Encoding Standard gives the name "replacement" to encodings that it refuses to read. */
export const isEncoding = (name: string) => (normalizeEncoding(name) ?? 'replacement') !== 'replacement';

/**
 * Decodes one file in pieces: by its byte-order mark, else as `named`, else as UTF-8. Bytes that do not fit throw
 * `needs-encoding`, or `unreadable-file` after a mark, where naming an encoding would not help.
 */
export function streamDecoder(named = 'utf-8') {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let marked: string | null = null;
  return (bytes: Uint8Array, { isLast = false } = {}): string => {
    if (!decoder) {
      marked = getBOMEncoding(bytes);
      decoder = new TextDecoder(marked ?? named, { fatal: true });
    }
    try {
      return decoder.decode(bytes, { stream: !isLast });
    } catch {
      const name = decoder.encoding.toUpperCase();
      throw marked
        ? new HoldfastError('unreadable-file', `This file is marked as ${name} text, but is cut off or damaged.`)
        : new HoldfastError('needs-encoding', `This file is not ${name} text.`);
    }
  };
}

/** As `streamDecoder`, for a whole file. */
export const decodeText = (bytes: Uint8Array, named?: string) => streamDecoder(named)(bytes, { isLast: true });
