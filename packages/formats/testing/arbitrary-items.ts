/** Items full of the text that breaks file formats. */
import { CARD_PARTS, IDENTITY_PARTS, type PortableItem } from '@holdfast/vault-core/items';
import fc from 'fast-check';
import { buildItem } from '../src/build-item.ts';

const PIECES = [
  ...['=1+1', '+', '-', '@', '＝', "'", "''=", '"', '""', ',', ';', '\t', '\r', '\n', '\r\n', ' ', '\\', '[', '["a"]'],
  ...['<', '&', '&amp;', '&#13;', ']]>', '<!--', '<!DOCTYPE a>', '{REF:P@T:a}', '{USERNAME}', 'a', '007', '1e5'],
  ...['\0', '\x01', '\x1f', '\x7f', '\x85', '\x9f', '\u2028', '\uFEFF', '\uFFFD', '\uFFFF', 'e\u0301', '🔑', 'null'],
  ...['Title', 'Password', 'otp', 'KP2A_URL_1', 'TOTP Seed', 'Favorite', 'PIN', '__proto__', 'constructor'],
];

const text = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((each) => each.join('')),
  },
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ minLength: 1 }),
);

const time = fc.integer({ min: 1e9, max: 2e9 }).map((seconds) => new Date(seconds * 1000).toISOString());
const some = <Model extends object>(model: { [Key in keyof Model]: fc.Arbitrary<Model[Key]> }) =>
  fc.record(model, { requiredKeys: [], noNullPrototype: true });
const textFor = (parts: object) => Object.fromEntries(Object.keys(parts).map((part) => [part, text]));
const usually = (...values: string[]) => fc.oneof(fc.constantFrom(...values), text);

const totp = usually(
  'JBSWY3DPEHPK3PXP',
  'jbsw y3dp ehpk 3pxp',
  'steam://JBSWY3DPEHPK3PXP',
  'key=JBSWY3DPEHPK3PXP&step=45&size=7',
  'otpauth://totp/A:b?secret=JBSWY3DPEHPK3PXP&algorithm=SHA256&digits=8&period=60',
  'otpauth://hotp/A?secret=JBSWY3DPEHPK3PXP&counter=4',
);

const typed = fc.oneof(
  some({
    username: text,
    password: text,
    totp,
    urls: fc.array(usually('https://example.com/a,b?c=d;e', 'example.org'), { maxLength: 3 }),
    passwordChangedAt: time,
  }).map((login) => ({ type: 'login', ...login })),
  fc.constant({ type: 'note' }),
  some({ ...textFor(CARD_PARTS), expiryMonth: usually('04', '12'), expiryYear: usually('2031') }).map((card) => ({
    type: 'card',
    card,
  })),
  some({
    ...textFor(IDENTITY_PARTS),
    fullName: usually('Ana de la Cruz'),
    birthDate: usually('1990-02-03'),
    country: usually('NZ'),
  }).map((identity) => ({ type: 'identity', identity })),
  fc
    .oneof(
      some({
        ssid: text,
        password: text,
        security: usually('WPA3', 'WPA2', 'WPA', 'WEP', 'Enterprise'),
        hidden: fc.boolean(),
      }),
      some({ ssid: text, security: fc.constant('None') }),
    )
    .map((wifi) => ({ type: 'wifi', wifi })),
  some({ code: usually('0042', '*0#') }).map((pin) => ({ type: 'pin', pin })),
);

const common = some({
  notes: text,
  tags: fc.array(text, { maxLength: 3 }),
  favorite: fc.boolean(),
  fields: fc.array(fc.record({ name: fc.oneof(text, fc.constant('')), value: text, hidden: fc.boolean() }), {
    maxLength: 4,
  }),
  createdAt: time,
});

const item = fc
  .tuple(
    text.filter((name) => name.trim() !== ''),
    typed,
    common,
  )
  .map(([siteName, own, rest]) => buildItem({ siteName, ...own, ...rest }));

export const portableItem: fc.Arbitrary<PortableItem> = fc
  .tuple(
    item,
    time,
    fc.array(fc.record({ savedAt: time, item }, { noNullPrototype: true }), { maxLength: 2 }),
    fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, time),
  )
  .map(([current, savedAt, history, deletedAt]) => ({
    item: { ...current, ...(deletedAt && { deletedAt }) },
    savedAt,
    ...(history.length > 0 && { history }),
  }));
