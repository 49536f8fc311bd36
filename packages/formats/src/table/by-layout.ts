import { Collector } from '../readers/collector.ts';
import { Draft } from '../readers/draft.ts';
import type { ReadResult } from '../types.ts';
import { type Column, columnKey, type Layout, type Table } from './columns.ts';
import { COLUMNS, roleOf } from './headings.ts';
import { isBlank } from './parse.ts';

export const SPREADSHEET_DAMAGE = /^(\d([.,]\d+)?E\+\d\d|#(NAME\?|VALUE!|REF!|DIV\/0!|ERROR!))$/;

export function putCell(draft: Draft, column: Column | undefined, value: string, heading: string) {
  if (value === '') return;
  if (typeof column === 'function') column(draft, value, heading);
  else draft.put(column, value, heading);
}

export const titleRows = ({ rows, start }: Table): ReadResult['skipped'] =>
  rows
    .slice(0, start)
    .flatMap((cells, index) =>
      isBlank(cells) ? [] : { where: `Row ${index + 1}`, name: '', reason: 'It is above the table.' },
    );

/** A spreadsheet's total has a word and then only sums, as may the tail of a value with a bare line break. */
const hasOnlyFirstCell = ({ parts }: Draft, [first, ...rest]: string[]) =>
  Boolean(first) && (isBlank(rest) || (!parts.password && rest.every((cell) => /^[\d\s.,-]*$/.test(cell))));

export function readRows(
  format: string,
  table: Table,
  hasHeader: boolean,
  fill: (draft: Draft, cells: string[]) => void,
): ReadResult {
  const { rows, start } = table;
  const header = hasHeader ? rows[start] : undefined;
  const collector = new Collector(format);
  for (const { where, reason } of titleRows(table)) collector.skip(where, reason);
  let narrowest = header?.length ?? 0;
  for (let index = header ? start + 1 : start; index < rows.length; index++) {
    const cells = rows[index] ?? [];
    if (isBlank(cells)) continue;
    const draft = new Draft();
    draft.isTrashed = table.trashed?.has(index) ?? false;
    draft.itemWarnings.push(...(table.itemWarnings?.get(index) ?? []));
    if (header?.every((heading, columnIndex) => heading === cells[columnIndex])) draft.skip = 'It repeats the header.';
    else if (cells.length === 1 && cells[0] === '```') draft.skip = 'It ends a block of copied text.';
    else fill(draft, cells);
    if (
      SPREADSHEET_DAMAGE.test(
        draft.parts.password ?? draft.network?.find(({ part }) => part === 'password')?.value ?? '',
      )
    )
      draft.itemWarnings.push(
        'a spreadsheet seems to have turned the password into a number or an error. Export it again, and import that file unopened.',
      );
    if (index === rows.length - 1 && !table.endsWithNewline && cells.length < narrowest)
      draft.itemWarnings.push('the last row ends early, so the file may be cut off.');
    else if (header && header.length > 2 && hasOnlyFirstCell(draft, cells))
      draft.itemWarnings.push('only its first cell has text, so it may be a total or the rest of the row above.');
    narrowest = Math.min(narrowest, cells.length);
    collector.add(`Row ${index + 1}`, draft);
  }
  return { ...collector.finish(), isTable: true };
}

const readsLogins = ({ columns }: Layout) => Object.values(columns).includes('password');

export function fits(layout: Layout, keys: readonly string[]): boolean {
  const { needs, isClosed, columns } = layout;
  if (!needs.every((key) => keys.includes(key))) return false;
  if (keys.every((key) => !key || Object.hasOwn(columns, key))) return true;
  if (isClosed) return false;
  // If its name or address is missing, that may be one of the unknown columns, and the file another manager's.
  const [own, found] = [Object.keys(columns).map(roleOf), keys.map(roleOf)];
  return (
    !readsLogins(layout) || (['siteName', 'url'] as const).every((role) => found.includes(role) || !own.includes(role))
  );
}

/** The layout's columns, and any other whose heading plainly names a part of a login that none of those gives. */
function columnsFor(layout: Layout, keys: string[]): Layout['columns'] {
  const columns = { ...layout.columns };
  if (layout.isClosed || !readsLogins(layout)) return columns;
  const given = new Set(keys.filter((key) => Object.hasOwn(columns, key)).map(roleOf));
  for (const key of keys) {
    const role = roleOf(key);
    const column = role && !given.has(role) && COLUMNS[role];
    if (column) columns[key] = column;
    given.add(role);
  }
  return columns;
}

export function readByLayout(layout: Layout, table: Table): ReadResult {
  const header = table.rows[table.start] ?? [];
  const keys = header.map(columnKey);
  const columns = columnsFor(layout, keys);
  // A spreadsheet pads the header to the widest row.
  const width = keys.findLastIndex(Boolean) + 1;
  const known = Object.keys(columns);
  const plan = keys
    .slice(0, width)
    .map((key, columnIndex) => {
      const rank = known.indexOf(key);
      const heading = key ? (header[columnIndex] ?? '').trim() : `Column ${columnIndex + 1}`;
      return rank < 0
        ? { columnIndex, heading, rank: known.length }
        : { columnIndex, heading, rank, column: columns[key] };
    })
    .sort((a, b) => a.rank - b.rank);
  const columnIndexes = new Map(keys.map((key) => [key, keys.indexOf(key)]));
  const valuesByColumn = new Map<string, Set<string | undefined>>();
  const isInColumn = (column: string, value: string) => {
    const values =
      valuesByColumn.get(column) ?? new Set(table.rows.map((cells) => cells[columnIndexes.get(column) ?? -1]));
    valuesByColumn.set(column, values);
    return values.has(value);
  };

  return readRows(layout.format, layout.prepare?.(table, keys) ?? table, true, (draft, raw) => {
    const cells = layout.unescape ? raw.map(layout.unescape) : raw;
    for (const { columnIndex, column, heading } of plan) putCell(draft, column, cells[columnIndex] ?? '', heading);
    for (let columnIndex = width; columnIndex < cells.length; columnIndex++) {
      const [value = '', heading] = [cells[columnIndex], `Column ${columnIndex + 1}`];
      if (layout.overflow) putCell(draft, layout.overflow, value, heading);
      else if (value.trim()) {
        draft.field(heading, value, true);
        draft.itemWarnings.push(
          'the row has more cells than the header, so a value may be split or in the wrong place. The extra cells are kept as custom fields.',
        );
      }
    }
    const get = (column: string) => {
      const columnIndex = columnIndexes.get(column);
      return columnIndex === undefined ? undefined : (cells[columnIndex] ?? '');
    };
    layout.finish?.(draft, { get, isInColumn });
  });
}
