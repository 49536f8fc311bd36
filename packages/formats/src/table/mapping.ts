/** A table of no known layout is read by its headings if they are plain, and otherwise as the user says. */
import type { ColumnMapping, ColumnRole, MappingRequest } from '../catalogue.ts';
import type { ReadResult } from '../types.ts';
import { putCell, readRows } from './by-layout.ts';
import { columnKey, favorite, type Layout, looksLikeAddress, looksLikeEmail, type Table, time } from './columns.ts';
import { COLUMNS, roleOf } from './headings.ts';
import { isBlank } from './parse.ts';
import { WORDS } from './words.ts';

const SAMPLE_ROWS = 6;
/** Several columns can add to these. */
const REPEATABLE: readonly ColumnRole[] = ['url', 'notes', 'tags'];

const DETAILS: Layout['columns'] = {
  favorite,
  favourite: favorite,
  created: time('createdAt'),
  modified: time('savedAt'),
  lastmodified: time('savedAt'),
};

const isEmailHeading = (heading: string) => WORDS.email.has(columnKey(heading));

export const looksLikeHeader = (cells: string[]) =>
  new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size >= 2 && !cells.some(looksLikeAddress);

function roleByValues(values: string[]): ColumnRole | undefined {
  const mostly = (test: (value: string) => boolean) => values.filter(test).length * 2 > values.length;
  if (mostly((value) => value.startsWith('otpauth://'))) return 'totp';
  if (mostly(looksLikeAddress)) return 'url';
  return mostly(looksLikeEmail) ? 'username' : undefined;
}

/** In doubt it is an item, since a login taken for a header would be lost without a word. */
function isHeader(first: string[], below: (ColumnRole | undefined)[]): boolean {
  if (first.some((cell) => looksLikeAddress(cell) || looksLikeEmail(cell))) return false;
  const words = first.filter((cell) => cell.trim());
  if (looksLikeHeader(first) || words.filter(roleOf).length * 2 >= words.length) return true;
  // In any language, a header is different words with no digits, and has a word above the addresses.
  return (
    new Set(words).size === words.length &&
    words.every((cell) => /^[\p{L}\p{M}\s'’()./:_-]{1,40}$/u.test(cell)) &&
    below.some((role, columnIndex) => role && first[columnIndex]?.trim())
  );
}

export function mappingRequest({ rows, start }: Table): MappingRequest {
  const sample = rows
    .slice(start)
    .filter((cells) => !isBlank(cells))
    .slice(0, SAMPLE_ROWS);
  const columnIndexes = [...Array<undefined>(Math.max(...sample.map((cells) => cells.length))).keys()];
  const padded = sample.map((cells) => columnIndexes.map((columnIndex) => cells[columnIndex] ?? ''));
  const [first = [], ...others] = padded;
  const guessFrom = (some: string[][]) =>
    columnIndexes.map((columnIndex) => roleByValues(some.map((cells) => cells[columnIndex] ?? '').filter(Boolean)));
  const hasHeader = isHeader(first, guessFrom(others));
  const guesses = guessFrom(hasHeader ? others : padded);
  const hasUsername = first.some((cell) => roleOf(cell) === 'username' && !isEmailHeading(cell));
  const named = first.map((cell, columnIndex) => {
    if (!hasHeader) return undefined;
    if (hasUsername && isEmailHeading(cell)) return 'field';
    return columnKey(cell) === 'site' && guesses[columnIndex] === 'url' ? 'url' : roleOf(cell);
  });
  const roles: ColumnRole[] = [];
  for (const columnIndex of columnIndexes) {
    const role = named[columnIndex] ?? (named.includes(guesses[columnIndex]) ? undefined : guesses[columnIndex]);
    roles.push(role && (REPEATABLE.includes(role) || !roles.includes(role)) ? role : 'field');
  }
  return { rows: padded, suggested: { roles, hasHeader } };
}

/** A layout for a table whose headings leave nothing to ask, or undefined. */
export function plainLayout({ rows, suggested: { roles, hasHeader } }: MappingRequest): Layout | undefined {
  const keys = (rows[0] ?? []).map(columnKey);
  const named = keys.filter(Boolean);
  const isPlain = (key: string, columnIndex: number) => {
    if (!key) return rows.every((cells) => !cells[columnIndex]?.trim());
    if (Object.hasOwn(DETAILS, key) || isEmailHeading(key)) return true;
    // A secret may be an authenticator's. With no username beside it, a name or an account may be the username.
    const isVague =
      key === 'secret' || (roles[columnIndex] === 'siteName' && key !== 'title' && !roles.includes('username'));
    return !isVague && roleOf(key) !== undefined && roles[columnIndex] !== 'field';
  };
  if (!hasHeader || !roles.includes('password') || new Set(named).size < named.length || !keys.every(isPlain))
    return undefined;
  const columns: Layout['columns'] = { ...DETAILS };
  for (const [columnIndex, key] of keys.entries()) {
    const column = COLUMNS[roles[columnIndex] ?? 'field'];
    if (column) columns[key] = column;
  }
  return { format: 'CSV', needs: [], isClosed: true, columns };
}

export function readMapped(table: Table, { roles, hasHeader }: ColumnMapping): ReadResult {
  const header = hasHeader ? (table.rows[table.start] ?? []).map((cell) => cell.trim()) : [];
  return readRows('CSV', table, hasHeader, (draft, cells) => {
    for (const [columnIndex, value] of cells.entries()) {
      const [role = 'field', heading = ''] = [roles[columnIndex], header[columnIndex]];
      // Nothing says what an unnamed column holds, so it may be a secret.
      if (role === 'field' && !heading) draft.field(`Column ${columnIndex + 1}`, value, true);
      else putCell(draft, COLUMNS[role], value, heading || `Column ${columnIndex + 1}`);
    }
  });
}
