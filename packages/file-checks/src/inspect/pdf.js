import { asText, concat } from './bytes.js';
import { isEncryptedPdf } from './formats.js';
import { inflate } from './inflate.js';

/** @import { Part, Reason, ByteBudget } from './parts.js' */

const DICTIONARY_BYTES = 4096;

/** Any letter of a name may be written as `#` and its code. @param {string} text */
const unescapeNames = (text) =>
  text.replace(/#([\da-f]{2})/gi, (code) => String.fromCharCode(parseInt(code.slice(1), 16)));

/**
 * Actions may be packed in object streams, and files attached. Pages and pictures are left as they are.
 * @param {Uint8Array} bytes @param {ByteBudget} budget @returns {Generator<Part | Reason>}
 */
export function* pdfParts(bytes, budget) {
  if (isEncryptedPdf(bytes)) {
    yield 'encrypted';
    return;
  }
  const text = asText(bytes);
  /** @type {Uint8Array[]} */
  const objects = [];
  let objectBytes = 0;
  for (const { 0: keyword, index } of text.matchAll(/>>\s{0,64}stream(\r\n|\n|\r)/g)) {
    const before = text.slice(Math.max(0, index - DICTIONARY_BYTES), index);
    const dictionary = unescapeNames(before.slice(Math.max(0, before.lastIndexOf('endobj'))));
    const [, type] = /\/(ObjStm|EmbeddedFile)\b/.exec(dictionary) ?? [];
    if (!type) continue;
    const start = index + keyword.length;
    const filters = /\/Filter\s*(\[[^\]]*\]|\/?\w+)/.exec(dictionary)?.[1]?.replace(/[\s[\]]/g, '');
    if ((filters && filters !== '/FlateDecode') || /\/Predictor\s+(?!1\b)/.test(dictionary)) {
      yield 'unsupported';
      continue;
    }
    const inner = filters
      ? inflate(bytes.subarray(start), budget() - objectBytes, { mayBeCutShort: true })
      : bytes.subarray(start, text.indexOf('endstream', start));
    if (typeof inner === 'string') yield inner;
    else if (type === 'EmbeddedFile') yield { name: 'attachment', part: 'file', bytes: inner };
    else if (filters) {
      objects.push(inner);
      objectBytes += inner.length;
    }
  }
  // Together, because each scan has a cost of its own.
  if (objects.length > 0) yield { name: '', part: 'pdf', bytes: concat(objects) };
}
