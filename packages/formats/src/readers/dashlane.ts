import { type Column, folder, ignore, type Layout, LOGIN_COLUMNS, looksLikeAddress, name } from '../table/columns.ts';
import { type Draft, slots } from './draft.ts';
import type { NetworkPart } from './retype.ts';

const format = 'Dashlane CSV';
const DOCUMENTS = slots({
  passport: 'passportNumber',
  license: 'licenseNumber',
  card: 'nationalId',
  social_security: 'nationalId',
});

const CREDENTIALS: Layout = {
  format,
  needs: ['username', 'username2', 'title', 'password'],
  columns: {
    ...LOGIN_COLUMNS,
    username2: 'username',
    username3: 'username',
    otpurl: 'totp',
    otpsecret: 'totp',
    category: folder,
  },
  finish: (draft) => (draft.type = 'login'),
};

const NOTES: Layout = {
  format,
  needs: ['title', 'note'],
  isClosed: true,
  columns: { title: name, note: 'notes', category: folder },
};

const PAYMENTS: Layout = {
  format,
  needs: ['type', 'accountname', 'ccnumber'],
  columns: {
    name,
    type: ignore,
    note: 'notes',
    accountholder: 'holder',
    accountname: 'holder',
    ccnumber: 'number',
    code: 'code',
    expirationmonth: 'expiryMonth',
    expirationyear: 'expiryYear',
  },
  finish(draft, { get }) {
    const isBank = get('type') === 'bank';
    draft.type = isBank ? 'note' : 'card';
    draft.name ||= get('accountname') ?? '';
    draft.name ||= isBank ? 'Bank account' : 'Card';
  },
};

const IDS: Layout = {
  format,
  needs: ['type', 'number', 'name', 'placeofissue'],
  columns: { type: ignore, number: ignore, name: 'fullName', state: 'region', note: 'notes' },
  finish(draft, { get }) {
    const type = get('type') ?? '';
    draft.type = 'identity';
    draft.name = `${get('name')} ${type.replaceAll('_', ' ')}`;
    draft.put(DOCUMENTS.get(type), get('number'), 'Number');
  },
};

const PERSONAL: Layout = {
  format,
  needs: ['type', 'firstname', 'lastname', 'itemname'],
  columns: {
    itemname: name,
    type: ignore,
    firstname: 'namePart',
    middlename: 'namePart',
    lastname: 'namePart',
    dateofbirth: 'birthDate',
    email: 'email',
    phonenumber: 'phone',
    address: 'street',
    city: 'city',
    state: 'region',
    zip: 'postalCode',
    country: 'country',
  },
  finish(draft, { get }) {
    draft.type = 'identity';
    draft.name ||= draft.parts.fullName ?? get('type') ?? '';
  },
};

const network =
  (part: NetworkPart): Column =>
  (draft, value, heading) => {
    draft.field(heading, value);
    draft.claim(part, heading, value);
  };

const WIFI: Layout = {
  format,
  needs: ['ssid', 'passphrase', 'name', 'note'],
  columns: {
    name,
    note: 'notes',
    ssid: network('ssid'),
    passphrase: network('password'),
    hidden: network('hidden'),
    // Dashlane's own spelling.
    encriptiontype: network('security'),
  },
  finish: (draft, { get }) => (draft.name ||= get('ssid') ?? ''),
};

export const DASHLANE_LAYOUTS = [CREDENTIALS, NOTES, PAYMENTS, IDS, PERSONAL, WIFI];

/** The old export has no header: title, address, login, password and note. */
export function isOldDashlane(rows: string[][]): boolean {
  const addresses = rows.map((cells) => cells[1] ?? '').filter(Boolean);
  const isMost = (count: number, total: number) => count * 2 > total;
  const [, first = ''] = rows[0] ?? [];
  return (
    (first === '' || looksLikeAddress(first)) &&
    isMost(addresses.filter(looksLikeAddress).length, addresses.length) &&
    isMost(rows.filter((cells) => cells.length === 5).length, rows.length)
  );
}

export function fillOldDashlane(draft: Draft, cells: string[]) {
  const [title = '', address, ...rest] = cells;
  draft.name = title;
  if (rest.length > 3 && !address && !rest[0]) {
    for (const value of rest) draft.put('notes', value);
    return;
  }
  // Second logins come before the password, which pushes it to the right.
  const at = Math.max(1, rest.length - 2);
  draft.put('url', address);
  for (const login of rest.slice(0, at)) draft.put('username', login, 'Other Login');
  draft.put('password', rest[at]);
  draft.put('notes', rest[at + 1]);
  if (at > 1)
    draft.itemWarnings.push('the row has more cells than most, and the last but one was taken as its password.');
}
