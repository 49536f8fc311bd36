/** One address a line, as Ente Auth and many other apps export, and as QR codes hold. */
import { checkLimit } from '../limits.ts';
import { Collector } from '../readers/collector.ts';
import { Draft } from '../readers/draft.ts';
import { isYes, listOf, objectOf, parseJson, textOf } from '../readers/json.ts';
import type { ReadResult } from '../types.ts';
import { putLabelled } from './account.ts';
import { isTransferCode, Transfer } from './google-transfer.ts';

const ADDRESS = /^(otpauth(-migration)?|motp):\/\//i;
// Old versions of Ente put commas between addresses.
const BETWEEN_ADDRESSES = /(?<![\s,])[\s,]+(?=otpauth(?:-migration)?:\/\/)/i;
const CELL_DIVIDER = /[,;\t|]/;
const ENTE_DISPLAY = /&codeDisplay=([^&]*)/;

/** A spreadsheet may have put quotation marks around it. */
const unwrap = (line: string) => line.trim().replace(/^"([^"]*)"$/, '$1');
const partsOf = (line: string) => (ADDRESS.test(line) ? line.split(BETWEEN_ADDRESSES) : [line]);

export const isAddress = (text: string) => ADDRESS.test(text.trim());

/** A table may have addresses too, but with other cells beside them or in the rows above. */
export function isAddressList(start: string): boolean {
  const lines = start.split(/[\r\n]+/).flatMap((line) => partsOf(unwrap(line)));
  const isAlone = (line: string) => ADDRESS.test(line) && !CELL_DIVIDER.test(line.replace(/^[^?]*|&amp;/g, ''));
  const above = lines.slice(0, lines.findIndex(isAddress));
  return lines.some(isAlone) && above.every((line) => line.startsWith('#') || !CELL_DIVIDER.test(line));
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Some apps escape nothing, so a percent sign may be just that.
    return text;
  }
}

function putEnteDisplay(draft: Draft, escaped: string): void {
  const display = objectOf(parseJson(new URLSearchParams(`display=${escaped}`).get('display') ?? ''));
  if (Object.keys(display).length === 0) draft.field('Ente Settings', escaped, true);
  draft.put('notes', display.note);
  for (const tag of listOf(display.tags)) draft.tags.push(textOf(tag));
  draft.favorite = isYes(display.pinned);
  draft.isTrashed = isYes(display.trashed);
}

function draftOf(line: string): Draft {
  const draft = new Draft();
  const spelt = line.replaceAll('&amp;', '&');
  const display = ENTE_DISPLAY.exec(spelt)?.[1];
  if (display !== undefined) putEnteDisplay(draft, display);
  const address = spelt.replace(ENTE_DISPLAY, '');
  // `URL` would cut a label at an unescaped # or ?, which some apps write.
  const queryAt = address.lastIndexOf('?', address.search(/[?&]secret=/i));
  if (queryAt < 0) {
    draft.skip = 'It has no authenticator key.';
    return draft;
  }
  const label = unescaped(address.slice(0, queryAt).replace(/^(otpauth:\/\/[^/]*\/?|motp:\/\/)/i, ''));
  const issuer = /[?&]issuer=([^&]*)/i.exec(address.slice(queryAt))?.[1] ?? '';
  putLabelled(draft, label, unescaped(issuer.replaceAll('+', ' ')), address);
  return draft;
}

/** Each line comes with its location, such as `Line 4`. */
export function readAddresses(lines: Iterable<[where: string, line: string]>, format: string): ReadResult {
  const collector = new Collector(format);
  const transfer = new Transfer(collector);
  for (const [where, line] of lines)
    for (const part of partsOf(unwrap(textOf(line)))) {
      if (isTransferCode(part)) transfer.add(where, part);
      else if (ADDRESS.test(part)) collector.add(where, draftOf(part));
      else collector.skip(where, 'It is not an authenticator key’s address.');
    }
  const warnings = transfer.gaps();
  return {
    ...collector.finish(warnings),
    ...(transfer.isUsed && { format: 'Google Authenticator transfer' }),
    ...(warnings.length > 0 && { isIncomplete: true }),
  };
}

function* linesOf(text: string): Generator<[string, string]> {
  let number = 0;
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    checkLimit('rows', ++number);
    if (line.trim()) yield [`Line ${number}`, line];
  }
}

export const readAddressList = (text: string) => readAddresses(linesOf(text), 'List of authenticator keys');
