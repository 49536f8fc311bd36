import { refusals } from '../errors.ts';
import { readTable } from '../table/read-table.ts';
import type { Reading, ReadOptions } from '../types.ts';
import { decodeText } from '../unpack/text.ts';
import { parseJson } from './json.ts';
import { readJson } from './read-json.ts';

export const PGP_CAUSE =
  'This export is encrypted with PGP, which Holdfast does not open. Export again without encryption.';

const UNREAD: [RegExp, string][] = [
  [/^$/, 'This file is empty.'],
  [/^-----BEGIN PGP MESSAGE/, PGP_CAUSE],
  [/^\*\*\*5642bee8-/m, 'This is 1Password’s old 1PIF format. Export as 1PUX or CSV instead.'],
  [/^(%PDF-|\{\\rtf|<!doctype html|<html)/i, 'This is a document or a web page, not an export. Export as CSV instead.'],
];

async function readByContent(text: string, options: ReadOptions, attachments?: ReadonlyMap<string, string[]>) {
  const start = text.trimStart().slice(0, 4096);
  if (/^(\{\s*("|\}|$)|\[\s*([{["\]]|$))/.test(start)) {
    const json = parseJson(text.trim());
    if (json !== undefined) return readJson(json, options, attachments);
    if (!text.includes('\n***5642bee8-')) throw refusals.cutOff('JSON');
  }
  const cause = UNREAD.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw refusals.unreadable(cause);
  if (/^<(\?xml|!|KeePassFile)/.test(start)) return (await import('../keepass/read-xml.ts')).readKeePassXml(text);
  if (start.slice(0, 16).includes('\0') || start.split('\0').length > 4)
    throw refusals.unreadable('This file is not text, nor any export that Holdfast knows. Export as CSV instead.');
  return readTable(text, options);
}

export async function readText(
  bytes: Uint8Array,
  options: ReadOptions,
  attachments?: ReadonlyMap<string, string[]>,
): Promise<Reading> {
  const { text, warnings } = decodeText(bytes);
  const reading = await readByContent(text, options, attachments);
  return { ...reading, warnings: [...warnings, ...reading.warnings] };
}
