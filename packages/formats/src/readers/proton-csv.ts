import { type Layout, LOGIN_COLUMNS, time, urls } from '../table/columns.ts';
import { isObject, parseJson } from './json.ts';
import { protonType, putProtonAddresses, putProtonContent } from './proton-json.ts';

export const PROTON_CSV: Layout = {
  format: 'Proton Pass CSV',
  needs: ['type', 'name', 'url', 'password', 'createtime'],
  columns: {
    type: (draft, value) => (draft.type = protonType(value)),
    ...LOGIN_COLUMNS,
    url: urls,
    autofillurls(draft, value, heading) {
      const addresses = parseJson(value);
      if (Array.isArray(addresses)) putProtonAddresses(draft, addresses);
      else draft.field(heading, value);
    },
    email: 'username',
    note(draft, value) {
      // Cards and identities have no columns, and are JSON here.
      const content = draft.type === 'card' || draft.type === 'identity' ? parseJson(value) : undefined;
      if (isObject(content)) putProtonContent(draft, content);
      else draft.put('notes', value);
    },
    createtime: time('createdAt'),
    modifytime: time('savedAt'),
    vault: (draft, value) => draft.tags.push(value),
  },
  finish(draft, { get }) {
    // The file has no column for the network's name.
    if (get('type')?.trim().toLowerCase() === 'wifi') draft.claim('password', 'Password', get('password'));
  },
};
