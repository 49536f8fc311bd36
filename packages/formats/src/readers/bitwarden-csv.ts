import { archived, favorite, ignore, type Layout, name, urls } from '../table/columns.ts';

export const BITWARDEN_CSV: Layout = {
  format: 'Bitwarden CSV',
  needs: ['loginusername', 'loginpassword'],
  columns: {
    name,
    type(draft, value) {
      draft.type = value.trim().toLowerCase() === 'note' ? 'note' : 'login';
    },
    loginuri: urls,
    loginusername: 'username',
    loginpassword: 'password',
    logintotp: 'totp',
    notes: 'notes',
    folder: (draft, value) => draft.tags.push(value),
    collections(draft, value) {
      for (const collection of value.split(',')) draft.tags.push(collection);
    },
    favorite,
    archiveddate: archived,
    reprompt: ignore,
    fields(draft, text) {
      // A line with no label carries on the value above it.
      for (const line of text.split(/\r?\n(?=[^\n]*: )/)) {
        const at = line.indexOf(': ');
        if (at < 0) draft.field('', line);
        else draft.field(line.slice(0, at), line.slice(at + 2));
      }
    },
  },
};
