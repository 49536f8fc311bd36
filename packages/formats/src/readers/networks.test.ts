import { planImport, runImport } from '@holdfast/vault-core';
import { newMemoryServer } from '@holdfast/vault-core/testing/memory-server';
import { describe, expect, it } from 'vitest';
import { fieldsOf, itemsOf, read, zipOf } from '../../testing/foreign-files.ts';

const [ssid, password] = ['Harbour 5G', ' 007;tide '];
const WPA2 = { ssid, password, security: 'WPA2' };

const onePassword = (fields) =>
  zipOf({
    'export.data': {
      accounts: [
        {
          vaults: [
            { items: [{ categoryUuid: '109', overview: { title: 'Home' }, details: { sections: [{ fields }] } }] },
          ],
        },
      ],
    },
  });
const proton = (security) => ({
  vaults: {
    v: { items: [{ data: { type: 'wifi', metadata: { name: 'Home' }, content: { ssid, password, security } } }] },
  },
});
const enpass = (...more) => ({
  items: [
    {
      title: 'Home',
      category: 'computer',
      fields: [
        ...more,
        { type: 'text', label: 'Network name', value: ssid },
        { type: 'password', label: 'Network password', value: password, history: [{ value: 'earlier' }] },
        { type: 'text', label: 'Security', value: 'WPA2 Personal' },
      ],
    },
  ],
});
const dashlane = (security) =>
  `ssid,passphrase,name,note,hidden,encription_type\n${ssid},${password},Home,,true,${security}\n`;
const STATION = { title: 'mot de passe de la station', id: 'password', value: { concealed: 'admin' } };

/** Each with its network, and the names of the custom fields that are left. */
const FILES = [
  [
    '1Password',
    onePassword([
      { title: 'nom de la station', id: 'name', value: { string: ssid } },
      STATION,
      { title: 'nom du réseau', id: 'network_name', value: { string: ssid } },
      { title: 'sécurité', id: 'wireless_security', value: { menu: 'wpa2p' } },
      { title: 'mot de passe du réseau', id: 'wireless_password', value: { concealed: password } },
    ]),
    WPA2,
    ['nom de la station', STATION.title],
  ],
  ['Proton Pass', proton(2), WPA2, []],
  ['Proton Pass, with no security set', proton(0), { ssid, password }, []],
  ['Proton Pass CSV', `type,name,url,password,createTime\nwifi,Home,,${password},1700000000\n`, { password }, []],
  [
    'LastPass',
    `url,username,password,extra,name\nhttp://sn,,,"NoteType:Wi-Fi Password\nSSID:${ssid}\nPassword:${password}\nAuthentication:WPA2-PSK\nKey Index:2\nNotes:",Home\n`,
    WPA2,
    ['Key Index'],
  ],
  ['Enpass', enpass(), WPA2, []],
  [
    'Enpass, with a station’s password',
    enpass({ type: 'password', label: 'Station password', value: 'admin' }),
    WPA2,
    ['Password'],
  ],
  [
    'Keeper',
    {
      records: [
        {
          title: 'Home',
          $type: 'wifiCredentials',
          password,
          custom_fields: { '$text:SSID:1': ssid, '$wifiEncryption::1': 'wep', '$isSSIDHidden::1': true },
        },
      ],
    },
    { ssid, password, security: 'WEP', hidden: true },
    [],
  ],
  ['Dashlane', dashlane('wpa2'), { ...WPA2, hidden: true }, []],
  ['Dashlane, unsecured with a password', dashlane('unsecured'), { ssid, password, hidden: true }, ['encription_type']],
  [
    'CXF',
    {
      items: [
        {
          title: 'Home',
          credentials: [
            {
              type: 'wifi',
              ssid: { value: ssid },
              networkSecurityType: { value: 'unsecured' },
              hidden: { value: 'false' },
            },
          ],
        },
      ],
    },
    { ssid, security: 'None' },
    [],
  ],
];

describe.each(FILES)('a network from %s', (_source, file, wifi, otherFields) => {
  it('becomes a Wi-Fi item, with no password for Health to judge', async () => {
    const [item] = await itemsOf(file);
    expect(item).toMatchObject({ type: 'wifi', siteName: 'Home' });
    expect(item.wifi).toEqual(wifi);
    expect(item.password).toBeUndefined();
    expect((item.fields ?? []).map(({ name }) => name)).toEqual(otherFields);
  });

  it.each(['a network', 'a note or a login'])('is a duplicate once the vault has it as %s', async (stored) => {
    const { engine } = await (await newMemoryServer()).newDevice();
    const { entries } = await read(file);
    const plan = async (rows) => planImport(await engine.readAll(), rows);
    const first = stored === 'a network' ? entries : entries.map(({ untyped }) => untyped);
    await runImport(engine, await plan(first));
    expect((await plan(entries)).rows).toMatchObject([{ status: 'duplicate', needsAttention: false }]);
  });
});

it('keeps the untyped form as vaults have stored it', async () => {
  const [{ untyped }] = (await read(proton(2))).entries;
  expect(untyped.item).toEqual({
    type: 'note',
    siteName: 'Home',
    fields: [
      { id: 'f0', name: 'Ssid', value: ssid },
      { id: 'f1', name: 'Password', value: password, hidden: true },
      { id: 'f2', name: 'Security', value: '2', hidden: true },
    ],
  });
});

it('keeps a network’s earlier passwords as its history', async () => {
  const [{ history }] = (await read(enpass())).entries;
  expect(history.map(({ item }) => item)).toEqual([
    { type: 'wifi', siteName: 'Home', wifi: { ...WPA2, password: 'earlier' } },
  ]);
});

it('leaves a router as it is if it has a sign-in, or no network', async () => {
  expect(await itemsOf(enpass({ type: 'username', label: 'Username', value: 'admin' }))).toMatchObject([
    { type: 'login', username: 'admin', password },
  ]);
  const [station] = await itemsOf(onePassword([STATION]));
  expect(station.type).toBe('note');
  expect(Object.keys(fieldsOf(station))).toHaveLength(1);
});
