/** A row is a title, pairs of a label and a value, then perhaps a note. A secret's label may start with `*`. */
import { columnKey } from '../table/columns.ts';
import { type Draft, slots } from './draft.ts';

const LABELS = slots({
  username: 'username',
  login: 'username',
  email: 'username',
  password: 'password',
  loginpassword: 'password',
  url: 'url',
  website: 'url',
  totp: 'totp',
  onetimecode: 'totp',
  cardholder: 'holder',
  cvc: 'code',
});
const CARD_LABELS = slots({ number: 'number', type: 'brand', pin: 'pin', expirydate: 'expiry' });

const labelsOf = (cells: string[]) => cells.filter((_, place) => place % 2 === 1 && place < cells.length - 1);
const isKnown = (label: string) => LABELS.has(columnKey(label));

export const isEnpassHeader = (cells: string[]) => cells.slice(0, 3).map(columnKey).join() === 'title,field,value';

export function isEnpassTable(rows: string[][]): boolean {
  const labelled = rows.map((cells) => labelsOf(cells).filter(isKnown)).filter((labels) => labels.length > 1);
  const hasStar = labelled.some((labels) => labels.some((label) => label.startsWith('*')));
  return hasStar || (labelled.length > 1 && labelled.length * 2 > rows.length);
}

export function fillEnpassRow(draft: Draft, cells: string[]) {
  draft.name = cells[0] ?? '';
  const isCard = labelsOf(cells).some((label) => /^(cardholder|cvc)$/.test(columnKey(label)));
  if (isCard) draft.type = 'card';
  const last = cells.findLastIndex(Boolean);
  const emails: [string, string][] = [];
  for (let place = 1; place <= last; place += 2) {
    const [label = '', value] = cells.slice(place, place + 2);
    const [key, isSecret] = [columnKey(label), label.startsWith('*')];
    // A spreadsheet pads short rows, which makes a note look like a label with no value.
    const isNote = value === undefined || (place === last && !LABELS.has(key) && !/^\*\w[\w ]{0,30}$/.test(label));
    if (isNote) draft.put('notes', label);
    else if (key === 'email') emails.push([label, value]);
    else
      draft.put(
        LABELS.get(key) ?? (isCard ? CARD_LABELS.get(key) : undefined),
        value,
        label.replace(/^\*/, ''),
        isSecret || undefined,
      );
  }
  for (const [label, value] of emails) draft.put('username', value, label);
}
