import { checkLimit } from '../limits.ts';
import type { Draft, Slot } from '../readers/draft.ts';
import { isYes } from '../readers/json.ts';

export { columnKey } from './words.ts';

export interface Table {
  rows: string[][];
  /** The index of the header, or of the first row if there is none. Anything above it is a title. */
  start: number;
  endsWithNewline: boolean;
  /** The indexes of rows that were deleted in the old manager. */
  trashed?: ReadonlySet<number>;
  /** By the index of their row. */
  itemWarnings?: ReadonlyMap<number, string[]>;
}

/** What to do with a cell that is not empty. */
export type Column = Slot | ((draft: Draft, value: string, heading: string) => void);

export interface Row {
  /** The cell under a heading, or undefined if the table has no such column. */
  get: (column: string) => string | undefined;
  /** Whether any row of the table has this value in the column. */
  isInColumn: (column: string, value: string) => boolean;
}

/** A table with a header. Headings are spelt as `columnKey` gives them. */
export interface Layout {
  format: string;
  /** It is recognised by having all of these. */
  needs: string[];
  /** It must also have no heading that is missing from `columns`. */
  isClosed?: boolean;
  /** In order of precedence, whatever the file's order. Any other column is a custom field. */
  columns: Record<string, Column>;
  /** Takes the cells beyond the header. */
  overflow?: Column;
  /** Undoes the format's own escaping. */
  unescape?: (cell: string) => string;
  /** Does what depends on other rows. `keys` are the table's headings. */
  prepare?: (table: Table, keys: string[]) => Table;
  finish?: (draft: Draft, row: Row) => void;
}

export const ignore: Column = () => undefined;

export const name: Column = (draft, value, heading) => {
  if (draft.name) draft.field(heading, value);
  else draft.name = value;
};

export function folderTag(path: string): string {
  checkLimit('tagLength', path.length);
  return path
    .split(/[\\/]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join('/');
}

export const folder: Column = (draft, value) => draft.tags.push(folderTag(value));

export const tags: Column = (draft, value) => {
  for (const tag of value.split(/[,;]/)) draft.tags.push(tag);
};

export const favorite: Column = (draft, value) => (draft.favorite = isYes(value));

export const archived: Column = (draft, value) => {
  if (isYes(value) || /^\d{4}-/.test(value)) draft.tags.push('Archived');
};

/** A date that a spreadsheet has respelt could be read two ways, so it is kept as text. */
export const time =
  (which: 'createdAt' | 'savedAt' | 'passwordChangedAt'): Column =>
  (draft, value, heading) => {
    if (/^(\d+$|\d{4}-\d\d-\d\d)/.test(value.trim())) draft[which] = value.trim();
    else draft.field(heading, value, false);
  };

/** An address may hold a comma itself, so one divides only where another address follows. */
export const urls: Column = (draft, value) => {
  for (const url of value.split(/\n|,(?= |[a-z][\w+.-]{0,30}:\/\/|[\w.-]{1,250}\.(?:[a-z]{2,}|\d+\.\d+)(?:[/,:]|$))/i))
    draft.put('url', url);
};

export const looksLikeAddress = (cell: string) =>
  /^([a-z][\w+.-]*:\/\/|(localhost|[\w.-]{1,250}\.([a-z]{2,}|\d+\.\d+))([/:?]|$))/i.test(cell.trim());

export const looksLikeEmail = (cell: string) => /^[^@\s]+@[\w.-]+$/.test(cell);

/** What most managers call the parts of a login. */
export const LOGIN_COLUMNS = {
  title: name,
  name,
  url: 'url',
  username: 'username',
  password: 'password',
  otpauth: 'totp',
  totp: 'totp',
  note: 'notes',
  notes: 'notes',
} as const satisfies Layout['columns'];
