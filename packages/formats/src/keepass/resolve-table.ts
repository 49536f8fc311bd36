import { checkLimit } from '../limits.ts';
import type { Table } from '../table/columns.ts';
import { isBlank } from '../table/parse.ts';
import { placeholderResolver, placeholderWarnings, type Target } from './references.ts';

const ADVICE = 'A CSV file has no ids or custom fields, so import the KDBX file instead.';

/** Fills in the placeholders of a KeePass table, as far as it allows. `columns` has the heading of each KeePass string. */
export function resolveTable(table: Table, keys: string[], columns: Record<string, string>): Table {
  const columnIndexes = Object.entries(columns)
    .map(([key, heading]) => [key, keys.indexOf(heading)] as const)
    .filter(([, columnIndex]) => columnIndex >= 0);
  const hasBrace = (cells: string[]) => columnIndexes.some(([, columnIndex]) => cells[columnIndex]?.includes('{'));
  if (!table.rows.some(hasBrace)) return table;
  const targetOf = (cells: string[]): Target => ({
    uuid: '',
    strings: new Map(columnIndexes.map(([key, columnIndex]) => [key, { value: cells[columnIndex] ?? '' }])),
  });
  // A reference must not lead to a deleted password.
  const live = table.rows.filter(
    (cells, index) => index > table.start && !table.trashed?.has(index) && !isBlank(cells),
  );
  checkLimit('items', live.length);
  const resolve = placeholderResolver(live.map(targetOf));
  const itemWarnings = new Map(table.itemWarnings);
  const rows = table.rows.map((cells, index) => {
    if (!hasBrace(cells)) return cells;
    const [entry, resolvedCells] = [targetOf(cells), [...cells]];
    for (const [key, columnIndex] of columnIndexes)
      if (cells[columnIndex]) resolvedCells[columnIndex] = resolve(entry, key).value;
    itemWarnings.set(index, [...(itemWarnings.get(index) ?? []), ...placeholderWarnings(entry, resolve, ADVICE)]);
    return resolvedCells;
  });
  return { ...table, rows, itemWarnings };
}
