import { entriesIn, otpauthAddress, parseTotp } from '@holdfast/vault-core/items';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { portableItem } from '../testing/arbitrary-items.ts';
import { readExport } from './read.ts';
import { writeExport } from './write.ts';

const passphrase = 'pässphrase 🔑';
const seed = 20_261_225;
const few = fc.array(portableItem, { minLength: 1, maxLength: 4 });
// Each encrypted file costs two key derivations, so those runs are few and large, and are not shrunk.
const many = fc.array(portableItem, { minLength: 200, maxLength: 200 });
const slowly = { seed, numRuns: 2, endOnFailure: true };
const quickly = { seed, numRuns: 200 };

async function through(format, items) {
  const { bytes } = await writeExport(format, items, passphrase);
  const { entries, skipped } = await readExport(bytes, { passphrase });
  expect(skipped).toEqual([]);
  return entries.map(({ item, savedAt, history }) => ({ item, savedAt, history }));
}

const live = (items) => items.filter(({ item }) => !item.deletedAt);
const trashed = (items) => items.filter(({ item }) => item.deletedAt);
const totpMeaning = ({ totp }) => totp && (parseTotp(totp).settings ?? totp);
const plainFields = ({ fields = [] }) => fields.map(({ name, value, hidden }) => ({ name, value, hidden }));
const asField = ({ label, value, secret }) => ({ name: label, value, hidden: secret });

/** `moved` picks the entries that the format keeps as custom fields. */
function expectSameContents(after, before, moved, added = []) {
  const kept = (item, isKept) =>
    entriesIn(item).filter((entry) => !/^(fields|tags|totp)/.test(entry.key) && isKept(entry));
  expect(kept(after, () => true)).toEqual(kept(before, (entry) => !moved(entry)));
  expect(plainFields(after)).toEqual([
    ...plainFields(before),
    ...entriesIn(before).filter(moved).map(asField),
    ...added,
  ]);
  for (const key of ['type', 'favorite', 'createdAt', 'deletedAt']) expect(after[key], key).toBe(before[key]);
}

describe('export, then import', () => {
  it('gives back everything from a Holdfast file', () =>
    fc.assert(
      fc.asyncProperty(many, async (items) => {
        expect(await through('holdfast', items)).toEqual(items);
      }),
      slowly,
    ));

  it('gives back items, history and the trash from KDBX', () => {
    const held = (item) => ({ ...item, totp: otpauthAddress(item) ?? item.totp, passwordChangedAt: undefined });
    const allHeld = ({ item, savedAt, history }) => ({ item: held(item), savedAt, history: history?.map(allHeld) });
    return fc.assert(
      fc.asyncProperty(many, async (items) => {
        expect((await through('kdbx', items)).map(allHeld)).toEqual([...live(items), ...trashed(items)].map(allHeld));
      }),
      slowly,
    );
  });

  it.each(['csv', 'csv-exact'])('gives back every live item exactly from %s', (format) =>
    fc.assert(
      fc.asyncProperty(few, async (items) => {
        fc.pre(live(items).length > 0);
        expect(await through(format, items)).toEqual(live(items).map(({ item, savedAt }) => ({ item, savedAt })));
      }),
      quickly,
    ),
  );

  it('gives back every live item from Bitwarden JSON', () =>
    fc.assert(
      fc.asyncProperty(few, async (items) => {
        fc.pre(live(items).length > 0);
        const entries = await through('bitwarden', items);
        expect(entries).toHaveLength(live(items).length);
        for (const [index, { item, savedAt, history = [] }] of live(items).entries()) {
          const after = entries[index];
          const [folder, ...others] = item.tags ?? [];
          const tagField = others.length > 0 ? [{ name: 'Tags', value: others.join(', ') }] : [];
          expectSameContents(after.item, item, ({ key }) => ['card.pin', 'identity.birthDate'].includes(key), tagField);
          expect(after.item.tags).toEqual(folder && [folder]);
          expect(totpMeaning(after.item)).toEqual(totpMeaning(item));
          expect(after.savedAt).toBe(savedAt);
          if (item.type !== 'login') continue;
          expect(after.item.passwordChangedAt).toBe(item.password && item.passwordChangedAt);
          const passwords = (versions) => new Set(versions.flatMap((each) => each.item.password ?? []));
          expect(passwords([after, ...(after.history ?? [])])).toEqual(passwords([{ item }, ...history]));
        }
      }),
      quickly,
    ));

  it('gives back every live item from CXF', () =>
    fc.assert(
      fc.asyncProperty(few, async (items) => {
        fc.pre(live(items).length > 0);
        const entries = await through('cxf', items);
        expect(entries).toHaveLength(live(items).length);
        for (const [index, { item, savedAt }] of live(items).entries()) {
          const { settings } = parseTotp(item.totp ?? '');
          const { card, identity } = item;
          const hasExpiry = /^\d{4}-(0?[1-9]|1[0-2])$/.test(`${card?.expiryYear}-${card?.expiryMonth}`);
          const moved = {
            totp: !settings || settings.steam,
            'card.expiryYear': !hasExpiry,
            'card.expiryMonth': !hasExpiry,
            'identity.email': true,
            'identity.company': true,
            'identity.birthDate': identity?.birthDate !== '1990-02-03',
            'identity.country': !/^[A-Z]{2}$/.test(identity?.country),
            'identity.region': !/^[A-Z\d]{1,3}$/.test(identity?.region),
          };
          const after = entries[index];
          const expected = hasExpiry
            ? { ...item, card: { ...card, expiryMonth: card.expiryMonth.padStart(2, '0') } }
            : item;
          expectSameContents(after.item, expected, ({ key }) => moved[key]);
          expect(after.item.tags).toEqual(item.tags);
          expect(totpMeaning(after.item)).toEqual(settings);
          expect(after.savedAt).toBe(savedAt);
        }
      }),
      quickly,
    ));
});

describe('a network and a PIN', () => {
  const fields = [{ id: 'f0', name: 'PIN', value: 'the user’s own' }];
  const items = [
    { type: 'wifi', siteName: 'Home', wifi: { ssid: 'Café;5G', password: '=0 ', security: 'WPA3', hidden: true } },
    { type: 'wifi', siteName: 'Library', wifi: { ssid: 'Guest', security: 'None' } },
    { type: 'pin', siteName: 'Door', pin: { code: '0042#' }, fields },
  ].map((item) => ({ item }));

  it.each(['holdfast', 'kdbx', 'bitwarden', 'cxf', 'csv', 'csv-exact'])(
    'come back as they were from %s',
    async (format) => {
      expect(await through(format, items)).toMatchObject(items);
    },
  );

  it('has CXF’s own credential for the network', async () => {
    const { accounts } = JSON.parse(new TextDecoder().decode((await writeExport('cxf', items)).bytes));
    expect(accounts[0].items[0].credentials).toEqual([
      {
        type: 'wifi',
        ssid: { fieldType: 'string', value: 'Café;5G' },
        networkSecurityType: { fieldType: 'wifi-network-security-type', value: 'wpa3-personal' },
        passphrase: { fieldType: 'concealed-string', value: '=0 ' },
        hidden: { fieldType: 'boolean', value: 'true' },
      },
    ]);
  });
});

describe('CSV', () => {
  const cellsOf = async (format, items) =>
    Papa.parse(new TextDecoder().decode((await writeExport(format, items)).bytes), { delimiter: ',' }).data;

  it('for a spreadsheet has no cell that starts a formula', () =>
    fc.assert(
      fc.asyncProperty(few, async (items) => {
        expect((await cellsOf('csv', items)).flat().filter((cell) => /^([\t\r]|\s*[=+@-])/.test(cell))).toEqual([]);
      }),
      quickly,
    ));

  it('that is exact starts with Chrome’s columns, and marks nothing', async () => {
    const item = { type: 'login', siteName: 'A', username: "'@a", password: '=1+1' };
    const [header, row] = await cellsOf('csv-exact', [{ item }]);
    expect(header.slice(0, 5)).toEqual(['name', 'url', 'username', 'password', 'note']);
    expect(row.slice(0, 5)).toEqual(['A', '', "'@a", '=1+1', '']);
  });

  it('keeps an added column, and a cell of fields that was edited out of shape', async () => {
    const text = 'Name,holdfast_type,custom_fields,Shelf\nA,note,[{oops,top\n';
    const { entries } = await readExport(new TextEncoder().encode(text));
    expect(entries[0].item.fields.map(({ value }) => value)).toEqual(['[{oops', 'top']);
  });
});

describe('an export’s warnings', () => {
  const at = '2024-01-02T03:04:05.000Z';
  const login = { type: 'login', siteName: 'A', password: 'secret-1' };
  const items = [
    { item: { ...login, tags: ['a,b', 'c'], critical: true, username: 'a\0' }, history: [{ item: login }] },
    {
      item: { ...login, notes: '\ud83d', temporary: { password: 'secret-2', expiresAt: at } },
      history: [{ item: login }],
    },
    { item: { ...login, deletedAt: at }, history: [{ item: login }] },
  ];
  const [trash, temporary, marks, half] = [
    /trash, with 1 item/,
    /temporary.* 1 item/,
    /marks on 1 item/,
    /Half.* 1 item/,
  ];

  it.each([
    ['kdbx', [/tags or field names of 1 item/, /Control.* 1 item/, temporary, marks, half]],
    ['bitwarden', [trash, /versions of 2 items/, /first tag of 1 item/, temporary, marks, half]],
    ['cxf', [trash, /versions of 2 items/, temporary, marks]],
    ['csv', [trash, /versions of 2 items/, temporary, marks, half]],
  ])('count what %s cannot hold', async (format, expected) => {
    const { bytes, warnings } = await writeExport(format, items, passphrase);
    expect(warnings).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    const { entries } = await readExport(bytes, { passphrase });
    expect(plainFields(entries[1].item)).toEqual([{ name: 'Temporary Password', value: 'secret-2', hidden: true }]);
  });

  it.each(['bitwarden', 'cxf', 'csv'])('are none where %s holds everything', async (format) => {
    expect((await writeExport(format, [{ item: login }])).warnings).toEqual([]);
  });
});
