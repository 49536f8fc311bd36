/** A table of no known layout is read as the user says. */
import type { ColumnMapping, ColumnRole, MappingRequest } from '../catalogue.ts';
import type { Reading } from '../types.ts';
import { putCell, readRows, type Table } from './by-layout.ts';
import { type Column, columnKey, ignore, looksLikeAddress, name, tags } from './columns.ts';
import { isBlank } from './parse.ts';

const SAMPLE_ROWS = 6;

const HEADINGS: [ColumnRole, RegExp][] = [
  ['totp', /^(login)?(t?otp(auth|url|uri|secret|key)?|[2m]fa(secret|key)?|twofactor(secret)?|authenticator(key)?)$/],
  ['password', /^(login)?(pass(word|wd|phrase|wort)?|pwd?|secret|kennwort|motdepasse|contraseña|senha|wachtwoord)$/],
  [
    'username',
    /^(login)?(user(name|id)?|login(name|id)?|e?mail(address)?|benutzer(name)?|identifiant|utilisateur|usu[aá]rio)$/,
  ],
  ['url', /^(login|site|web|website)?(ur[li]s?|web(site|seite)?|link|host(name)?|domain|address|adresse)$/],
  ['siteName', /^((site|item|entry|account|service)?(name|title)|site|account|service|label|titel|titre|nom|nombre)$/],
  ['notes', /^(notes?|comments?|extra|description|memo|remarks?|notiz(en)?|notas?)$/],
  ['tags', /^(tags?|folders?|group(ing)?|category|labels|collections?|ordner|gruppe|dossier)$/],
];

const COLUMNS: Record<ColumnRole, Column | undefined> = {
  siteName: name,
  url: 'url',
  username: 'username',
  password: 'password',
  totp: 'totp',
  notes: 'notes',
  tags,
  field: undefined,
  ignore,
};

const roleOf = (heading: string) => HEADINGS.find(([, pattern]) => pattern.test(columnKey(heading)))?.[0];

export const looksLikeHeader = (cells: string[]) =>
  new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size >= 2 && !cells.some(looksLikeAddress);

function roleByValues(values: string[]): ColumnRole | undefined {
  const mostly = (test: (value: string) => boolean) => values.filter(test).length * 2 > values.length;
  if (mostly((value) => value.startsWith('otpauth://'))) return 'totp';
  if (mostly(looksLikeAddress)) return 'url';
  return mostly((value) => /^[^@\s]+@[\w.-]+$/.test(value)) ? 'username' : undefined;
}

export function mappingRequest({ rows, start }: Table): MappingRequest {
  const sample = rows
    .slice(start)
    .filter((cells) => !isBlank(cells))
    .slice(0, SAMPLE_ROWS);
  const places = [...Array<undefined>(Math.max(...sample.map((cells) => cells.length))).keys()];
  const padded = sample.map((cells) => places.map((place) => cells[place] ?? ''));
  const [first = [], ...others] = padded;
  // In doubt it is an item, since a login taken for a header would be lost without a word.
  const hasHeader = !first.some(looksLikeAddress) && first.some(roleOf);
  const named = first.map((cell) => (hasHeader ? roleOf(cell) : undefined));
  const roles: ColumnRole[] = [];
  for (const place of places) {
    const guess = roleByValues((hasHeader ? others : padded).map((cells) => cells[place] ?? '').filter(Boolean));
    const role = named[place] ?? (named.includes(guess) ? undefined : guess);
    roles.push(role && !roles.includes(role) ? role : 'field');
  }
  return { rows: padded, suggested: { roles, hasHeader } };
}

export function readMapped(table: Table, { roles, hasHeader }: ColumnMapping): Reading {
  const header = hasHeader ? (table.rows[table.start] ?? []).map((cell) => cell.trim()) : [];
  return readRows('CSV', table, hasHeader, (draft, cells) => {
    for (const [place, value] of cells.entries()) {
      const [role = 'field', heading = ''] = [roles[place], header[place]];
      // Nothing says what an unnamed column holds, so it may be a secret.
      if (role === 'field' && !heading) draft.field(`Column ${place + 1}`, value, true);
      else putCell(draft, COLUMNS[role], value, heading || `Column ${place + 1}`);
    }
  });
}
