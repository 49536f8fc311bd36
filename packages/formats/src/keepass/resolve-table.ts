import { checkLimit } from '../limits.ts';
import type { Table } from '../table/columns.ts';
import { isBlank } from '../table/parse.ts';
import { placeholderDoubts, placeholderResolver, type Target } from './references.ts';

const ADVICE = 'A CSV file has no ids or custom fields, so import the KDBX file instead.';

/** Fills in the placeholders of a KeePass table, as far as it allows. `columns` has the heading of each KeePass string. */
export function resolveTable(table: Table, keys: string[], columns: Record<string, string>): Table {
  const places = Object.entries(columns)
    .map(([key, heading]) => [key, keys.indexOf(heading)] as const)
    .filter(([, place]) => place >= 0);
  const hasBrace = (cells: string[]) => places.some(([, place]) => cells[place]?.includes('{'));
  if (!table.rows.some(hasBrace)) return table;
  const targetOf = (cells: string[]): Target => ({
    uuid: '',
    strings: new Map(places.map(([key, place]) => [key, { value: cells[place] ?? '' }])),
  });
  // A reference must not lead to a deleted password.
  const live = table.rows.filter(
    (cells, index) => index > table.start && !table.trashed?.has(index) && !isBlank(cells),
  );
  checkLimit('items', live.length);
  const resolve = placeholderResolver(live.map(targetOf));
  const doubts = new Map(table.doubts);
  const rows = table.rows.map((cells, index) => {
    if (!hasBrace(cells)) return cells;
    const [entry, filled] = [targetOf(cells), [...cells]];
    for (const [key, place] of places) if (cells[place]) filled[place] = resolve(entry, key).value;
    doubts.set(index, [...(doubts.get(index) ?? []), ...placeholderDoubts(entry, resolve, ADVICE)]);
    return filled;
  });
  return { ...table, rows, doubts };
}
