import { favorite, folderTag, ignore, type Layout, name } from '../table/columns.ts';
import { type Draft, type ItemType, type Slots, slots } from './draft.ts';
import { objectOf, parseJson, textOf } from './json.ts';
import { networkParts } from './retype.ts';

const NOTE_ADDRESS = 'http://sn';
const FOLDER_ADDRESS = 'http://group';
const ENTITY = /&(amp|lt|gt|quot|#0?39);/;

const PERSON = { Name: 'fullName', 'Date of Birth': 'birthDate', Country: 'country' } as const;
const ADDRESS = {
  'City / Town': 'city',
  State: 'region',
  'Zip / Postal Code': 'postalCode',
  'ZIP / Postal Code': 'postalCode',
} as const;
const NOTE_TYPES = new Map<string, [ItemType, Slots]>([
  [
    'Credit Card',
    [
      'card',
      slots({
        'Name on Card': 'holder',
        Type: 'brand',
        Number: 'number',
        'Security Code': 'code',
        'Expiration Date': 'expiry',
      }),
    ],
  ],
  [
    'Address',
    [
      'identity',
      slots({
        ...PERSON,
        ...ADDRESS,
        'First Name': 'namePart',
        'Middle Name': 'namePart',
        'Last Name': 'namePart',
        Birthday: 'birthDate',
        Company: 'company',
        'Address 1': 'streetLine',
        'Address 2': 'streetLine',
        'Address 3': 'streetLine',
        'Email Address': 'email',
        Phone: 'phone',
        'Mobile Phone': 'phone',
      }),
    ],
  ],
  ['Passport', ['identity', slots({ ...PERSON, Number: 'passportNumber' })]],
  ["Driver's License", ['identity', slots({ ...PERSON, ...ADDRESS, Address: 'street', Number: 'licenseNumber' })]],
  ['Social Security', ['identity', slots({ ...PERSON, Number: 'nationalId' })]],
]);

const NETWORK_NOTE = 'Wi-Fi Password';
const NETWORK = networkParts({ SSID: 'ssid', Password: 'password', Authentication: 'security' });

/** A phone number is an object of its parts. */
function phoneOf(value: string): string {
  const { num, ext } = objectOf(parseJson(value));
  if (num === undefined) return value;
  return [textOf(num), textOf(ext)].filter(Boolean).join(' ext. ');
}

/** A typed note is lines of `Label:value`, and then the free text after `Notes:`. */
function fillTypedNote(draft: Draft, text: string) {
  const notes = /\r?\nNotes:/.exec(text);
  const [head = '', ...lines] = text.slice(0, notes?.index).split(/\r?\n(?=[^:\n]{1,60}:)/);
  const kind = head.slice('NoteType:'.length);
  const [type = 'note', slotsByKey] = NOTE_TYPES.get(kind) ?? [];
  draft.type = type;
  if (!slotsByKey) draft.field('Type', kind);
  if (kind === NETWORK_NOTE) draft.claim(undefined, 'Type', kind);
  for (const line of lines) {
    const at = line.indexOf(':');
    const [label, value] = [line.slice(0, at), line.slice(at + 1)];
    // An empty date is its commas alone.
    const isEmptyDate = /^,,?$/.test(value) && /date|birthday/i.test(label);
    if (label !== 'Language' && !isEmptyDate)
      draft.put(slotsByKey?.get(label), /Phone|Fax/.test(label) ? phoneOf(value) : value, label);
    if (kind === NETWORK_NOTE && NETWORK.has(label)) draft.claim(NETWORK.get(label), label, value);
  }
  if (notes) draft.put('notes', text.slice(notes.index + notes[0].length));
}

export const LASTPASS: Layout = {
  format: 'LastPass CSV',
  needs: ['url', 'username', 'password', 'extra'],
  columns: {
    name,
    url: ignore,
    extra: ignore,
    username: 'username',
    password: 'password',
    totp: 'totp',
    grouping: (draft, value) => draft.tags.push(value === '(none)' ? '' : folderTag(value)),
    fav: favorite,
  },
  finish(draft, { get }) {
    const [url = '', extra = ''] = [get('url')?.trim(), get('extra')];
    const { username, password, totp } = draft.parts;
    const hasLogin = Boolean(username ?? password ?? totp);
    if (url === FOLDER_ADDRESS && !hasLogin && !extra) draft.skip = 'It is a folder.';
    else if (url === NOTE_ADDRESS) draft.type = hasLogin ? 'login' : 'note';
    else if (!/^https?:\/\/$/.test(url)) draft.put('url', url);
    if (draft.type === 'note' && extra.startsWith('NoteType:')) fillTypedNote(draft, extra);
    else draft.put('notes', extra);
    if (ENTITY.test(password ?? ''))
      draft.itemWarnings.push(
        'the password holds an HTML entity, which some LastPass exports put in place of an ampersand or an angle bracket. It is kept as written, so check it.',
      );
    else if ([username ?? '', draft.name, url, extra].some((value) => ENTITY.test(value)))
      draft.itemWarnings.push(
        'a value holds an HTML entity, which LastPass may have put there. It is kept as written.',
      );
  },
};
