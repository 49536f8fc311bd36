/** What a column holds, going by its heading alone. */
import type { ColumnRole } from '../catalogue.ts';
import { type Column, ignore, name, tags, urls } from './columns.ts';
import { columnKey, WORDS } from './words.ts';

const HEADINGS: [ColumnRole, RegExp, ...ReadonlySet<string>[]][] = [
  [
    'totp',
    /^(login)?(t?otp(auth)?(url|uri|secret|key|seed)?|[2m]fa(secret|key)?|twofactor(secret)?|authenticator(key)?|onetimepassword)$/,
  ],
  ['password', /^(login)?(pass(word|wd|phrase)?|pwd?|secret)$/, WORDS.password],
  ['username', /^(login)?(user(name|id)?|login(name|id)?|email)$/, WORDS.username, WORDS.email],
  ['url', /^(login|site|web|website)?(ur[li]s?|web(site)?|link|host(name)?|domain|address|adresse)$/, WORDS.url],
  ['siteName', /^((site|item|entry|account|service|display)?(name|title)|site|account|service|label)$/, WORDS.siteName],
  ['notes', /^(notes?|notesplain|comments?|extra|description|memo|remarks?)$/, WORDS.notes],
  ['tags', /^(tags?|folders?|group(ing)?|category|labels|collections?)$/, WORDS.tags],
];

export const COLUMNS: Record<ColumnRole, Column | undefined> = {
  siteName: name,
  url: urls,
  username: 'username',
  password: 'password',
  totp: 'totp',
  notes: 'notes',
  tags,
  field: undefined,
  ignore,
};

export function roleOf(heading: string): ColumnRole | undefined {
  const key = columnKey(heading);
  return HEADINGS.find(([, english, ...others]) => english.test(key) || others.some((words) => words.has(key)))?.[0];
}
