import { buildItem, timeFrom } from '../build-item.ts';
import { importErrors } from '../errors.ts';
import { Budget } from '../limits.ts';
import { SPREADSHEET_DAMAGE, titleRows } from '../table/by-layout.ts';
import type { Table } from '../table/columns.ts';
import { isBlank } from '../table/parse.ts';
import type { ReadResult } from '../types.ts';
import {
  CARD_COLUMNS,
  COLUMNS,
  DEFAULT_RULE,
  fieldsIn,
  IDENTITY_COLUMNS,
  listIn,
  MARKED_COLUMN,
  PIN_COLUMNS,
  TYPE_COLUMN,
  unmarkFormula,
  WIFI_COLUMNS,
} from './csv-layout.ts';

const KNOWN = new Set([...COLUMNS, MARKED_COLUMN]);

const columnName = (cell: string) => cell.trim().toLowerCase().replaceAll(' ', '_');

export const isHoldfastHeader = (cells: string[]): boolean => cells.some((cell) => columnName(cell) === TYPE_COLUMN);

export const isMarked = (header: string[]): boolean => header.some((cell) => columnName(cell) === MARKED_COLUMN);

/** Undefined if the header is not Holdfast's. */
export function readHoldfastCsv(table: Table): ReadResult | undefined {
  const [header = [], ...rows] = table.rows.slice(table.start);
  if (!isHoldfastHeader(header)) return undefined;
  // Holdfast writes every cell of every row.
  const last = rows.at(-1) ?? header;
  if (!table.endsWithNewline && !isBlank(last) && last.length <= header.map(columnName).indexOf(TYPE_COLUMN))
    throw importErrors.cutOff('Holdfast CSV');
  const names = header.map(columnName);
  const columnIndexes = new Map([...KNOWN].map((name) => [name, names.indexOf(name)]));
  const taken = new Set(columnIndexes.values());
  const hasMarks = isMarked(header);
  const reading: ReadResult = {
    format: 'Holdfast CSV',
    entries: [],
    skipped: titleRows(table),
    warnings: [],
    isTable: true,
  };
  const budget = new Budget();

  for (const [index, row] of rows.entries()) {
    const where = `Row ${table.start + index + 2}`;
    if (isBlank(row)) continue;
    if (header.every((heading, columnIndex) => heading === row[columnIndex])) {
      reading.skipped.push({ where, name: '', reason: 'It repeats the header.' });
      continue;
    }
    const cells = hasMarks ? row.map(unmarkFormula) : row;
    const get = (name: string) => cells[columnIndexes.get(name) ?? -1] ?? '';
    const partsIn = (columns: typeof CARD_COLUMNS) =>
      Object.fromEntries(columns.map(({ part, column }) => [part, get(column)]));
    const added = cells.flatMap((value, columnIndex) =>
      taken.has(columnIndex) ? [] : { name: header[columnIndex] ?? `Column ${columnIndex + 1}`, value },
    );
    const rules = listIn(get('url_rules')).map((rule) => rule.trim().toLowerCase());
    const item = buildItem({
      type: get(TYPE_COLUMN).trim() || undefined,
      siteName: get('name'),
      urls: [get('url'), ...listIn(get('other_urls'))].map((url, place) => ({
        url,
        match: rules[place] === DEFAULT_RULE ? undefined : rules[place],
      })),
      username: get('username'),
      password: get('password'),
      notes: get('note'),
      totp: get('totp'),
      tags: listIn(get('tags')),
      favorite: /^(1|true|yes)$/i.test(get('favorite').trim()),
      fields: [...fieldsIn(get('custom_fields')), ...added],
      card: partsIn(CARD_COLUMNS),
      identity: partsIn(IDENTITY_COLUMNS),
      wifi: partsIn(WIFI_COLUMNS),
      pin: partsIn(PIN_COLUMNS),
      createdAt: timeFrom(get('created')),
      passwordChangedAt: timeFrom(get('password_changed')),
    });
    budget.add({ item });
    if (SPREADSHEET_DAMAGE.test(item.password ?? item.wifi?.password ?? item.pin?.code ?? ''))
      reading.warnings.push(
        `${where} (${item.siteName}): a spreadsheet may have turned the password into a number or an error.`,
      );
    reading.entries.push({ where, item, savedAt: timeFrom(get('modified')) });
  }
  return reading;
}
