import { hasCode } from '@holdfast/contracts';
import { decodeText, streamDecoder } from '@holdfast/text';
import { ENCODINGS, type EncodingRequest } from '../catalogue.ts';
import { importErrors } from '../errors.ts';

const SAMPLE_BYTES = 32 * 1024;
const WORDS_SHOWN = 12;
const WORD_LENGTH = 24;

const isBinary = (text: string) => text.slice(0, 16).includes('\0') || text.slice(0, 4096).split('\0').length > 4;

/** Digits and punctuation are left out, since they read alike in every encoding and may complete a password. */
function nonAsciiWords(text: string): string[] {
  const words = text.split(/[^a-zA-Z\P{ASCII}]+/u).filter((word) => /\P{ASCII}/u.test(word));
  return [...new Set(words)].slice(0, WORDS_SHOWN).map((word) => Array.from(word).slice(0, WORD_LENGTH).join(''));
}

function previewsOf(bytes: Uint8Array): EncodingRequest['previews'] {
  const firstNonAscii = bytes.findIndex((byte) => byte > 0x7f);
  // An even start keeps the pairs of UTF-16 together.
  const start = Math.max(0, firstNonAscii - WORD_LENGTH) & ~1;
  return Object.keys(ENCODINGS).flatMap((encoding) => {
    try {
      const text = streamDecoder(encoding)(bytes.subarray(start, start + SAMPLE_BYTES));
      return isBinary(text) ? [] : [{ encoding, words: nonAsciiWords(text) }];
    } catch {
      return [];
    }
  });
}

/** An export's text. Where it does not decode, the error has what the user needs to choose an encoding. */
export function decodeExport(bytes: Uint8Array, encoding?: string): string {
  let text: string;
  try {
    text = decodeText(bytes, encoding);
  } catch (error) {
    throw hasCode(error, 'needs-encoding') ? importErrors.needsEncoding(error.message, previewsOf(bytes)) : error;
  }
  if (!isBinary(text)) return text;
  // Zero bytes are valid in UTF-8, but no export has them. UTF-16 without a mark does.
  if (encoding === undefined) throw importErrors.needsEncoding('This file is not UTF-8 text.', previewsOf(bytes));
  throw importErrors.unreadable('This file is not text, nor any export that Holdfast knows. Export as CSV instead.');
}

/** Text from inside an encrypted file, whose format fixes its encoding. */
export function decodeContents(bytes: Uint8Array, format: string): string {
  try {
    return decodeText(bytes);
  } catch {
    throw importErrors.cutOff(format);
  }
}
