/**
 * Finds where a list keeps its identifiers. Passwords stand beside them and can look like anything, so a value is
 * taken for its place in the line, and never because it looks right.
 */
import type { MonitoredType } from '@holdfast/contracts';
import { normalizeIdentifier } from '@holdfast/security-core';
import Papa from 'papaparse';

export interface Column {
  index: number;
  /** A value is of the first that it fits. */
  types: readonly MonitoredType[];
}

export interface Layout {
  /** Null where each line starts with its identifier, and any separator may follow. */
  delimiter: string | null;
  columns: Column[];
  header?: { index: number; text: string; width: number };
}

const DELIMITERS = [',', ';', '\t', '|', ':'];
const HEADINGS: [RegExp, MonitoredType[]][] = [
  [/^(user|primary|contact|customer)?e?mail(s|address(es)?|addr|adresse)?$/, ['email']],
  [/^(user(name)?|login(name)?|handle|screenname)s?$/, ['email', 'username']],
  [/^((tele|mobile|cell)?phone|mobile)(number|no)?s?$/, ['phone']],
];

export function splitCells(line: string, delimiter: string): { cells: string[]; isOpen: boolean } {
  if (!line.includes('"')) return { cells: line.split(delimiter), isOpen: false };
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return { cells: data[0] ?? [], isOpen: errors.some(({ code }) => code === 'MissingQuotes') };
}

export function firstField(line: string): string {
  const [field = ''] = line
    .trim()
    .replace(/^"/, '')
    .split(/[":;,|\t]/, 1);
  // Only a phone number has spaces in it.
  return /^\S+@\S+(?=\s)/.exec(field)?.[0] ?? field;
}

const isEmail = (text = '') => normalizeIdentifier('email', text) !== null;

function asHeader(text: string, index: number): Layout | undefined {
  const layouts = DELIMITERS.map((delimiter) => {
    const { cells } = splitCells(text, delimiter);
    const columns = cells.flatMap((cell, column) => {
      const name = cell
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_."-]/g, '');
      const types = HEADINGS.find(([pattern]) => pattern.test(name))?.[1];
      return types ? [{ index: column, types }] : [];
    });
    return { delimiter, columns, header: { index, text, width: cells.length } };
  });
  return layouts.filter(({ columns }) => columns.length > 0).sort((a, b) => b.header.width - a.header.width)[0];
}

function findHeader(lines: string[]): Layout | undefined {
  const first = lines.findIndex((line) => line.trim() !== '');
  for (const [index, line] of lines.entries()) {
    if (line.split(/[\s":;,|]/).some(isEmail)) return undefined;
    const layout = asHeader(line, index);
    // Further down, a line such as `user:1234` is more likely to be data.
    if (layout && (index === first || layout.columns.some(({ types }) => !types.includes('username')))) return layout;
  }
  return undefined;
}

/** The leftmost column that has an address in most rows, and in more than one. */
function findAddressColumn(lines: string[]): Layout | undefined {
  const filled = lines.filter((line) => /[^\s",;|]/.test(line));
  const isUsual = (count: number) => count > Math.max(1, filled.length / 2);
  if (isUsual(filled.filter((line) => isEmail(firstField(line))).length)) return undefined;
  for (const delimiter of DELIMITERS) {
    const rows = filled.map((line) => splitCells(line, delimiter).cells);
    // In `name:secret`, the second of two is a password however it looks.
    const width = Math.max(0, ...rows.map(({ length }) => length)) - Number(delimiter === ':');
    for (let index = 1; index < width; index++) {
      if (isUsual(rows.filter((cells) => isEmail(cells[index])).length))
        return { delimiter, columns: [{ index, types: ['email'] }] };
    }
  }
  return undefined;
}

/** A bare word may as well be a password as a username, so it counts only where a header or the operator says so. */
export function findLayout(firstLines: string[], hasUsernames: boolean): Layout {
  const header = findHeader(firstLines);
  if (header) return header;
  if (hasUsernames) return { delimiter: null, columns: [{ index: 0, types: ['email', 'username'] }] };
  return findAddressColumn(firstLines) ?? { delimiter: null, columns: [{ index: 0, types: ['email', 'phone'] }] };
}
