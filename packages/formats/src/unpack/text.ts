import { refusals } from '../errors.ts';

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero halves of its first Latin letters give it away.
  const areZero = (...places: number[]) => places.every((place) => bytes[place] === 0);
  if (bytes[0] && areZero(1, 3)) return 'utf-16le';
  return bytes[1] && areZero(0, 2) ? 'utf-16be' : undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text that is not Unicode is taken as Windows-1252, with a warning, since other code pages look the same. */
export function decodeText(bytes: Uint8Array): { text: string; warnings: string[] } {
  const utf16 = utf16Order(bytes);
  const text = decodeStrictly(bytes, utf16 ?? 'utf-8');
  if (text !== undefined) return { text, warnings: [] };
  if (utf16 ?? (bytes[0] === 0xef && bytes[1] === 0xbb)) throw refusals.cutOff('text');
  return {
    // Streaming avoids a shortcut in some versions of Node, which reads this encoding as Latin-1.
    text: new TextDecoder('windows-1252').decode(bytes, { stream: true }),
    warnings: [
      'This file is not in Unicode, and was read as Western European text (Windows-1252). Check any password with accents or other scripts.',
    ],
  };
}
