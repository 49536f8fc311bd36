import { archived, favorite, ignore, type Layout, LOGIN_COLUMNS, tags, time, urls } from '../table/columns.ts';

const columns: Layout['columns'] = {
  ...LOGIN_COLUMNS,
  website: 'url',
  urls,
  notesplain: 'notes',
  onetimepassword: 'totp',
  favorite,
  archived,
  tags,
  createddate: time('createdAt'),
  modifieddate: time('savedAt'),
  uuid: ignore,
};

export const ONE_PASSWORD_LAYOUTS = ['url', 'urls', 'website'].map((address): Layout => ({
  format: '1Password CSV',
  needs: ['title', address, 'username', 'password'],
  columns,
}));
