/** The CSV that KeePass 1 and 2 write. It quotes every cell, and spells `\` as `\\` and `"` as `\"`. */
import { hasCode } from '@holdfast/contracts';
import { resolveTable } from '../keepass/resolve-table.ts';
import { checkMatches } from '../limits.ts';
import { columnKey, folder, ignore, type Layout, name, time } from '../table/columns.ts';
import type { ParsedRows } from '../table/parse.ts';

const STRINGS = { Title: 'account', UserName: 'loginname', Password: 'password', URL: 'website', Notes: 'comments' };

export const KEEPASS_CSV: Layout = {
  format: 'KeePass CSV',
  needs: ['account', 'loginname', 'password'],
  columns: {
    account: name,
    loginname: 'username',
    password: 'password',
    website: 'url',
    comments: 'notes',
    group: folder,
    passwordgroups: folder,
    creationtime: time('createdAt'),
    lastmodification: time('savedAt'),
    lastaccess: ignore,
    uuid: ignore,
    icon: ignore,
  },
  prepare: (table, keys) => resolveTable(table, keys, STRINGS),
};

const UNESCAPED_WARNING =
  'KeePass writes each backslash twice, and that was undone. This file was saved again by another program, so check any value with a backslash.';
const KEPT_AS_WRITTEN_WARNING =
  'This file has KeePass’s headings, but its backslashes are not escaped as KeePass does it. They are kept as written, so check any value that has one.';

function isHeaderLine(line: string): boolean {
  const keys = line.split(/[,;\t|]/).map(columnKey);
  return KEEPASS_CSV.needs.every((key) => keys.includes(key));
}

/** KeePass writes no lone backslash, and never doubles a quotation mark as ordinary CSV does. */
function hasOnlyEscapes(text: string): boolean {
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') {
      at++;
      if (text[at] !== '\\' && text[at] !== '"') return false;
    } else if (text[at] === '"') {
      if (isQuoted && text[at + 1] === '"') return false;
      isQuoted = !isQuoted;
    }
  }
  return true;
}

/** Other programs write these headings over ordinary CSV, so the escapes are undone only if the whole file keeps to them. */
export function parseWithKeePassEscapes(text: string, parse: (text: string) => ParsedRows): ParsedRows {
  const header = text
    .slice(0, 4096)
    .split(/[\r\n]/)
    .find(isHeaderLine);
  if (header === undefined || !text.includes('\\')) return parse(text);
  const warned = (parsed: ParsedRows, warning: string) => ({ ...parsed, warnings: [...parsed.warnings, warning] });
  if (hasOnlyEscapes(text)) {
    checkMatches('escapes', text, /\\./g);
    try {
      const parsed = parse(text.replace(/\\./g, (escape) => (escape === '\\"' ? '""' : '\\')));
      if (header.startsWith('"')) return parsed;
      // Outside quotes, a doubled quotation mark would stay doubled.
      if (!text.includes('\\"')) return warned(parsed, UNESCAPED_WARNING);
    } catch (error) {
      if (!hasCode(error, 'unreadable-file')) throw error;
    }
  }
  return warned(parse(text), KEPT_AS_WRITTEN_WARNING);
}
