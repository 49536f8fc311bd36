import { utf8 } from '@holdfast/crypto';
import type { PortableItem } from '@holdfast/vault-core/items';
import Papa from 'papaparse';
import {
  CARD_COLUMNS,
  COLUMNS,
  DEFAULT_RULE,
  IDENTITY_COLUMNS,
  listCell,
  MARKED_COLUMN,
  markFormula,
  PIN_COLUMNS,
  TYPE_COLUMN,
  WIFI_COLUMNS,
} from '../holdfast/csv-layout.ts';
import type { WriteResult } from '../types.ts';
import { customFields, LOGIN_PARTS } from './custom-fields.ts';
import { LOSSES, withoutTrash } from './losses.ts';
import { passkeysAsFields } from './passkeys.ts';

type Cells = Record<string, string | undefined>;

const partCells = (columns: typeof CARD_COLUMNS, parts: Cells = {}): Cells =>
  Object.fromEntries(columns.map(({ part, column }) => [column, parts[part]]));

function rowOf({ item, savedAt }: PortableItem): string[] {
  const [url, ...otherUrls] = (item.urls ?? []).map((each) => each.url);
  const fields = customFields(item, [...LOGIN_PARTS, 'type', 'card', 'identity', 'wifi', 'pin']);
  const cells: Cells = {
    name: item.siteName,
    url,
    username: item.username,
    password: item.password,
    note: item.notes,
    totp: item.totp,
    tags: listCell(item.tags ?? []),
    favorite: item.favorite ? '1' : '',
    other_urls: listCell(otherUrls),
    custom_fields: fields.length > 0 ? JSON.stringify(fields) : '',
    ...partCells(CARD_COLUMNS, item.card),
    ...partCells(IDENTITY_COLUMNS, item.identity),
    ...partCells(WIFI_COLUMNS, { ...item.wifi, hidden: item.wifi?.hidden ? '1' : '' }),
    ...partCells(PIN_COLUMNS, item.pin),
    created: item.createdAt,
    modified: savedAt,
    password_changed: item.passwordChangedAt,
    url_rules: item.urls?.some(({ match }) => match)
      ? listCell(item.urls.map(({ match = DEFAULT_RULE }) => match))
      : '',
    [TYPE_COLUMN]: item.type,
  };
  return COLUMNS.map((column) => cells[column] ?? '');
}

export function writeCsv(items: readonly PortableItem[], { isExact }: { isExact: boolean }): WriteResult {
  const { live, warnings } = withoutTrash(items, [
    passkeysAsFields(() => [], 'A CSV has no place for passkeys.'),
    LOSSES.history,
    LOSSES.temporary,
    LOSSES.settings,
    LOSSES.brokenText,
  ]);
  const rows = live.map(rowOf);
  const table = isExact
    ? [COLUMNS, ...rows]
    : [[...COLUMNS, MARKED_COLUMN], ...rows.map((row) => [...row.map(markFormula), 'yes'])];
  // Some programs also split at semicolons and tabs, and Excel reads UTF-8 only after a byte-order mark.
  const text = Papa.unparse(table, { quotes: (cell: string) => /[;\t]/.test(cell) });
  return { bytes: utf8(`${isExact ? '' : '\uFEFF'}${text}\r\n`), warnings };
}
