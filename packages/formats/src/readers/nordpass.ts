import { folder, ignore, type Layout, LOGIN_COLUMNS } from '../table/columns.ts';
import type { ItemType } from './draft.ts';
import { objectsOf, parseJson } from './json.ts';

const TYPES = new Map<string, ItemType>([
  ['password', 'login'],
  ['note', 'note'],
  ['credit_card', 'card'],
  ['identity', 'identity'],
]);

export const NORDPASS: Layout = {
  format: 'NordPass CSV',
  needs: ['name', 'url', 'username', 'password', 'cardholdername'],
  columns: {
    ...LOGIN_COLUMNS,
    additionalurls(draft, value) {
      const list = parseJson(value);
      for (const url of Array.isArray(list) ? list : [value]) draft.put('url', url);
    },
    cardholdername: 'holder',
    cardnumber: 'number',
    cvc: 'code',
    pin: 'pin',
    expirydate: 'expiry',
    fullname: 'fullName',
    phonenumber: 'phone',
    email: 'email',
    address1: 'streetLine',
    address2: 'streetLine',
    city: 'city',
    state: 'region',
    zipcode: 'postalCode',
    country: 'country',
    folder,
    sharedfolder: folder,
    type: ignore,
    customfields(draft, text, heading) {
      const list = parseJson(text);
      if (!Array.isArray(list)) draft.field(heading, text, true);
      else for (const { label, value, type } of objectsOf(list)) draft.field(label, value, type === 'hidden');
    },
  },
  finish(draft, { get, isInColumn }) {
    const type = get('type')?.trim().toLowerCase();
    draft.type = TYPES.get(type ?? '');
    const isNameOnly =
      !draft.notes &&
      [draft.urls, draft.tags, draft.fields, Object.keys(draft.parts)].every((list) => list.length === 0);
    // Older files have no type, and a folder shows only by having items in it.
    if (type === 'folder' || (!type && isNameOnly && draft.name && isInColumn('folder', draft.name)))
      draft.skip = 'It is a folder. Its items have it as a tag.';
  },
};
