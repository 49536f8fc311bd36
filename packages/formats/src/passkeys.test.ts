import { utf8 } from '@holdfast/crypto';
import {
  asBitwarden,
  asCxf,
  asKeePass,
  asKeeper,
  asProton,
  newPasskey,
  passkeyField,
} from '@holdfast/vault-core/testing/passkeys';
import { describe, expect, it } from 'vitest';
import { document, entry } from '../testing/keepass-files.ts';
import { documentXml } from './keepass/write-kdbx.ts';
import { readExport } from './read.ts';
import { writeExport } from './write.ts';

const passphrase = 'öpen sesame';
const passkey = newPasskey();
const read = (file) => readExport(utf8(typeof file === 'string' ? file : JSON.stringify(file)));
const bitwarden = (login) => ({ encrypted: false, items: [{ type: 1, name: 'A', login }] });
const proton = (content) => ({
  vaults: { a: { items: [{ data: { type: 'login', metadata: { name: 'A' }, content } }] } },
});
const onePassword = (overview, details) => ({
  accounts: [{ vaults: [{ items: [{ categoryUuid: '001', overview: { title: 'A', ...overview }, details }] }] }],
});
const login = (more) => ({ type: 'login', siteName: 'A', ...more });
const site = (index) => `https://${index}.example/`;
const withRules = (...rules) =>
  login({ urls: rules.map((match, index) => ({ id: `u${index}`, url: site(index), match })) });
const rulesIn = ({ entries }) => entries.map(({ item }) => item.urls.map(({ match }) => match));
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

async function through(format, item, history) {
  const { bytes, warnings } = await writeExport(format, [{ item, history }], passphrase);
  const { entries } = await readExport(bytes, { passphrase });
  return { entries, warnings, json: () => JSON.parse(new TextDecoder().decode(bytes)) };
}

describe('an import', () => {
  const { credentialId, relyingParty: rpId, ...details } = asKeeper(passkey);

  it.each([
    ['Bitwarden', bitwarden({ fido2Credentials: [asBitwarden(passkey)] })],
    ['CXF', { exporterRpId: 'x', accounts: [{ items: [{ title: 'A', credentials: [asCxf(passkey)] }] }] }],
    ['Proton Pass', proton({ passkeys: [asProton(passkey)] })],
    ['Keeper', { records: [{ $type: 'login', title: 'A', custom_fields: { $passkey: asKeeper(passkey) } }] }],
    ['1Password', onePassword({ passkey: { credentialId, rpId } }, { passkey: details })],
    ['KeePassXC', document(entry({ Title: 'A', ...asKeePass(passkey) }))],
  ])('from %s makes a typed passkey', async (_source, file) => {
    const { entries, warnings } = await read(file);
    expect([entries[0].item, warnings]).toEqual([login({ passkeys: [passkey] }), []]);
  });

  it('keeps a passkey that it cannot use, and says so', async () => {
    const source = { ...asBitwarden(passkey), keyValue: 'AAAA' };
    const { entries, warnings } = await read(bitwarden({ fido2Credentials: [source] }));
    expect([entries[0].item, warnings]).toEqual([
      login({ fields: [passkeyField(source)] }),
      matching(/cannot sign in/),
    ]);
  });

  const each = (modes, name, mode) => modes.map((value, index) => ({ [name]: site(index), [mode]: value }));

  it.each([
    [
      'Bitwarden',
      bitwarden({ uris: each([null, 0, 1, 2, 3, 4, 5], 'uri', 'match') }),
      [undefined, 'domain', 'host', 'starts-with', 'exact', 'never', 'never'],
    ],
    [
      '1Password',
      onePassword({ url: site(0), urls: each(['host', 'default', 'never', 'later'], 'url', 'mode') }),
      ['host', undefined, 'never', 'never'],
    ],
    [
      'Proton Pass',
      proton({ urls: [site(0)], autofillUrls: each([0, 1, 2, 3, 4, 5, 6], 'url', 'mode') }),
      [undefined, 'host', 'never', 'starts-with', 'never', 'never', 'exact'],
    ],
    [
      'Proton Pass CSV',
      `type,name,url,autofillUrls,password,createTime\nlogin,A,${site(0)},"${JSON.stringify(each([1, 5], 'url', 'mode')).replaceAll('"', '""')}",p,1\n`,
      ['host', 'never'],
    ],
    [
      'KeePassXC',
      document(entry({ URL: site(0), KP2A_URL_1: `"${site(1)}"`, KP2A_URL_2: 'https://*.example/' })),
      [undefined, 'exact', 'never'],
    ],
  ])('from %s keeps the rules, and tells of one that it lacks', async (_source, file, rules) => {
    const reading = await read(file);
    expect([rulesIn(reading), reading.warnings]).toEqual([[rules], matching(/set to “Never”/)]);
  });

  it('never offers what KeePassXC hides or denies', async () => {
    const data = (key, value) => `<CustomData><Item><Key>${key}</Key><Value>${value}</Value></Item></CustomData>`;
    const one = (more) => entry({ URL: site(0), KP2A_URL: site(1) }, more);
    const hide = (value) => data('BrowserHideEntry', value);
    const groups = `<Group>${hide('true')}<Group>${one()}</Group><Group>${hide('false')}${one()}</Group></Group>`;
    const denied = one(data('KeePassXC-Browser Settings', '{"Allow":[],"Deny":["1.example"]}'));
    expect(rulesIn(await read(document(one(hide('true')) + groups + denied)))).toEqual([
      ['never', 'never'],
      ['never', 'never'],
      [undefined, undefined],
      [undefined, 'never'],
    ]);
  });
});

describe('an export', () => {
  const createdAt = '2024-01-02T03:04:05.000Z';
  const named = { ...passkey, rpName: 'Example', userDisplayName: 'Ana', createdAt };
  const counting = newPasskey({ id: 'AQID-g', counter: 9, discoverable: false, createdAt });
  const edwards = newPasskey({ extras: { fido2Extensions: '{"credBlob":"AQ"}' } }, 'EdDSA');
  const item = {
    ...withRules(undefined, 'domain', 'host', 'starts-with', 'exact', 'never'),
    passkeys: [named, counting, edwards],
  };

  it.each([
    ['holdfast', []],
    ['csv', [/no place for passkeys.* 1 item/]],
    ['csv-exact', [/no place for passkeys.* 1 item/]],
    ['bitwarden', [/cannot take some passkeys.* 1 item/, /only the first/]],
  ])('to %s comes back with every passkey and rule', async (format, expected) => {
    const { entries, warnings } = await through(format, item);
    const unordered = (each) => ({ ...each, passkeys: new Set(each.passkeys) });
    expect([entries.map((each) => unordered(each.item)), warnings]).toEqual([[unordered(item)], matching(...expected)]);
  });

  it('to Bitwarden has its own members, also for a passkey that was imported into a field', async () => {
    const mixed = { ...item, passkeys: [counting], fields: [passkeyField(asCxf(passkey))], createdAt };
    const [cipher] = (await through('bitwarden', mixed)).json().items;
    expect(cipher.login.fido2Credentials).toEqual([
      {
        ...asBitwarden(counting),
        credentialId: 'b64.AQID-g',
        counter: '9',
        discoverable: 'false',
        creationDate: createdAt,
      },
      { ...asBitwarden(passkey), creationDate: createdAt },
    ]);
    expect([cipher.fields, cipher.login.uris.map(({ match }) => match)]).toEqual([[], [null, 0, 1, 2, 3, 5]]);
  });

  it('to CXF has passkey credentials, except for one that counts', async () => {
    const { entries, warnings, json } = await through('cxf', { ...item, passkeys: [passkey, edwards, counting] });
    expect(json().accounts[0].items[0].credentials).toEqual([
      asCxf(passkey),
      { ...asCxf(edwards), fido2Extensions: { credBlob: 'AQ' } },
      expect.objectContaining({ type: 'custom-fields' }),
    ]);
    expect(entries[0].item.passkeys).toEqual([passkey, edwards, counting]);
    expect(warnings).toEqual(matching(/rules.* 1 item/, /count their uses.* 1 item/));
  });

  it('to KDBX comes back as one login, with the passkeys of its history', async () => {
    const { entries, warnings } = await through('kdbx', item, [{ item }]);
    expect(entries.map((each) => each.item)).toEqual([
      { ...item, passkeys: [named, counting, { ...edwards, extras: undefined }] },
    ]);
    expect(entries[0].history[0].item).toEqual(item);
    expect(warnings).toEqual(matching(/rules/, /entries of their own/, /count their uses/, /another manager kept/));
  });

  // As KeePassXC exports it to XML, with no value protected.
  const xmlOf = (each) =>
    documentXml([{ item: each }], (bytes) => bytes).replace(
      /<Value Protected="True">([^<]*)/g,
      (_all, value) => `<Value>${Buffer.from(value, 'base64').toString()}`,
    );

  it('to KDBX has KeePassXC’s own strings and settings', () => {
    const xml = xmlOf({ ...withRules('never', 'exact'), passkeys: [passkey] });
    for (const [key, value] of Object.entries({ ...asKeePass(passkey), KP2A_URL_1: `"${site(1)}"` }))
      expect(xml).toContain(`<Key>${key}</Key><Value>${value}</Value>`);
    expect(xml).not.toContain('BrowserHideEntry');
    expect(xmlOf(withRules('never'))).toContain('<Key>BrowserHideEntry</Key><Value>true</Value>');
  });

  it('leaves a further passkey’s entry apart once it has been edited in KeePass', async () => {
    const xml = xmlOf(login({ passkeys: [passkey, counting] })).replace(/(.*<Key>Notes<\/Key><Value>)/s, '$1Mine');
    expect((await read(xml)).entries.map((each) => each.item)).toMatchObject([
      { passkeys: [passkey] },
      { notes: 'Mine', passkeys: [counting] },
    ]);
  });
});
