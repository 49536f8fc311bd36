/** What the writer and the reader of Holdfast's CSV agree on. docs/developer/export-formats.md describes it. */
import { CARD_PARTS, IDENTITY_PARTS, PIN_PARTS, WIFI_PARTS } from '@holdfast/vault-core/items';
import * as z from 'zod';

/** No other manager has this column. */
export const TYPE_COLUMN = 'holdfast_type';
/** Only the spreadsheet kind has this column. */
export const MARKED_COLUMN = 'formulas_marked';

const columnsOf = (prefix: string, parts: object) =>
  Object.keys(parts).map((part) => ({ part, column: `${prefix}_${part.replace(/[A-Z]/g, '_$&').toLowerCase()}` }));

export const CARD_COLUMNS = columnsOf('card', CARD_PARTS);
export const IDENTITY_COLUMNS = columnsOf('identity', IDENTITY_PARTS);
export const WIFI_COLUMNS = columnsOf('wifi', WIFI_PARTS);
export const PIN_COLUMNS = columnsOf('pin', PIN_PARTS);

/** The first five are Chrome's, which nearly every importer knows. */
export const COLUMNS = [
  ...['name', 'url', 'username', 'password', 'note', 'totp', 'tags', 'favorite', 'other_urls', 'custom_fields'],
  ...[...CARD_COLUMNS, ...IDENTITY_COLUMNS, ...WIFI_COLUMNS, ...PIN_COLUMNS].map(({ column }) => column),
  ...['created', 'modified', 'password_changed', 'url_rules', TYPE_COLUMN],
];

/** In `url_rules`, which lists a rule for each address in turn. */
export const DEFAULT_RULE = 'default';

// A value that only looks marked gets a mark too, so that removing one is always right.
const FORMULA = /^'*(?:[\t\r\n]|[\s\0]*[=+\-@＝＋－＠])/;

export const markFormula = (value: string) => (FORMULA.test(value) ? `'${value}` : value);
export const unmarkFormula = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

function fromJson<Value>(schema: z.ZodType<Value>, cell: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(cell));
  } catch {
    return undefined;
  }
}

const listSchema = z.array(z.string());
const fieldsSchema = z.array(z.object({ name: z.string(), value: z.string(), hidden: z.boolean().optional() }));

export const listCell = (values: string[]) =>
  values.some((value) => /^\[|,/.test(value)) ? JSON.stringify(values) : values.join(', ');

export const listIn = (cell: string) =>
  (cell.startsWith('[') ? fromJson(listSchema, cell) : undefined) ?? cell.split(',');

/** A cell that was edited out of shape is kept whole. */
export const fieldsIn = (cell: string) =>
  cell ? (fromJson(fieldsSchema, cell) ?? [{ name: 'Custom Fields', value: cell, hidden: true }]) : [];
