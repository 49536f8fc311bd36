/** No header: folder, title, login, password, address, notes, shared folder, then pairs of a name and a value. */
import { folderTag, looksLikeAddress } from '../table/columns.ts';
import { looksLikeHeader } from '../table/mapping.ts';
import type { Draft } from './draft.ts';
import { putKeeperField } from './keeper-json.ts';

const FIELDS_AT = 7;

export function isKeeperTable(rows: string[][]): boolean {
  if (rows.some((cells) => cells.includes('TFC:Keeper', FIELDS_AT))) return true;
  const [first = []] = rows;
  const addresses = rows.map((cells) => cells[4] ?? '').filter(Boolean);
  return (
    (first[4] ? looksLikeAddress(first[4]) : !looksLikeHeader(first)) &&
    rows.every((cells) => cells.length >= FIELDS_AT - 1) &&
    addresses.filter(looksLikeAddress).length * 2 > addresses.length
  );
}

export function fillKeeperRow(draft: Draft, cells: string[]) {
  const [folder = '', title = '', login, password, address, notes, shared = ''] = cells;
  draft.name = title;
  draft.tags.push(folderTag(folder), folderTag(shared));
  draft.put('username', login);
  draft.put('password', password);
  draft.put('url', address);
  draft.put('notes', notes);
  for (let columnIndex = FIELDS_AT; columnIndex < cells.length; columnIndex += 2) {
    const [label = '', value] = cells.slice(columnIndex, columnIndex + 2);
    if (value === undefined) draft.field(`Column ${columnIndex + 1}`, label, true);
    else putKeeperField(draft, label, value);
  }
}
