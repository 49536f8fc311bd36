import { ignore, type Layout, LOGIN_COLUMNS, time } from '../table/columns.ts';

export const CHROME: Layout = {
  format: 'Chrome or Edge CSV',
  needs: ['name', 'url', 'username', 'password'],
  columns: LOGIN_COLUMNS,
};

const FIREFOX: Layout = {
  format: 'Firefox CSV',
  needs: ['url', 'username', 'password'],
  // Its three main headings are too common to go by, if there are others that it never writes.
  isClosed: true,
  columns: {
    url: 'url',
    username: 'username',
    password: 'password',
    httprealm: (draft, value) => {
      draft.field('HTTP Realm', value);
    },
    formactionorigin: (draft, value) => {
      if (!draft.urls[0]?.url.startsWith(value)) draft.field('Form Address', value);
    },
    guid: ignore,
    timelastused: ignore,
    timecreated: time('createdAt'),
    timepasswordchanged: time('passwordChangedAt'),
  },
};

export const FIREFOX_LAYOUTS = [FIREFOX, { ...FIREFOX, needs: [...FIREFOX.needs, 'httprealm'], isClosed: false }];

export const SAFARI: Layout = {
  format: 'Safari CSV',
  needs: ['title', 'url', 'username', 'password', 'otpauth'],
  isClosed: true,
  columns: LOGIN_COLUMNS,
};
