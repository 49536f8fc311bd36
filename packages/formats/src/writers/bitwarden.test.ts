import { createCipheriv } from 'node:crypto';
import { CARD_PARTS, IDENTITY_PARTS, parseTotp } from '@holdfast/vault-core/items';
import { describe, expect, it } from 'vitest';
import { buildItem } from '../build-item.ts';
import { writeBitwarden } from './bitwarden.ts';

/** As Bitwarden's apps send a value: the type, the IV, AES-CBC and the MAC. */
function encrypted(text) {
  const [iv, key] = [Buffer.alloc(16), Buffer.alloc(32)];
  const cipher = createCipheriv('aes-256-cbc', key, iv);
  const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return `2.${[iv, sealed, key].map((bytes) => bytes.toString('base64')).join('|')}`;
}

/** A model of the server's validation. It lists what it would refuse. */
function importErrors({ items, folders }) {
  const found = [];
  const check = (what, max, text) => {
    if (text && encrypted(text).length > max) found.push(what);
  };
  if (items.length > 7000 || folders.length > 2000) found.push('count');
  for (const { name } of folders) check('folder', 1000, name);
  for (const item of items) {
    const { uris = [], username, password, totp } = item.login ?? {};
    for (const [what, text] of Object.entries({ name: item.name, username, totp, ...item.card, ...item.identity }))
      check(what, 1000, text);
    check('notes', 10_000, item.notes);
    check('password', 5000, password);
    for (const { uri } of uris) check('uri', 10_000, uri);
    for (const old of item.passwordHistory ?? []) check('history', 5000, old.password);
    for (const { name, value } of item.fields) {
      check('field name', 1000, name);
      check('field value', 5000, value);
    }
    const data = JSON.stringify(item, (_, value) => (typeof value === 'string' ? encrypted(value) : value));
    if (data.length > 500_000) found.push('size');
  }
  return found;
}

const parse = (bytes) => JSON.parse(Buffer.from(bytes).toString());
const portable = (item) => ({ item: buildItem({ type: 'login', siteName: 'Shop', ...item }) });

function accepted(each) {
  const { bytes, warnings } = writeBitwarden([each]);
  const file = parse(bytes);
  expect(importErrors(file)).toEqual([]);
  const fields = file.items.flatMap((item) => item.fields);
  expect(fields.every(({ name, value }) => name.isWellFormed() && value.isWellFormed())).toBe(true);
  const named = (start) => fields.filter(({ name }) => name.startsWith(start));
  const textOf = (start) => named(start).reduce((text, { value }) => text + value, '');
  return { ...file, first: file.items[0], named, textOf, said: warnings.join(' ') };
}

describe.each(['a', 'я', '語', '🔑'])('text made of %s', (letter) => {
  /** Exactly so many bytes. */
  const sized = (bytes) => {
    const width = Buffer.byteLength(letter);
    return 'x'.repeat(bytes % width) + letter.repeat(Math.floor(bytes / width));
  };
  const long = (bytes) => Array.from({ length: bytes / 100 }, (_, n) => `${sized(95)} ${n}`).join('') + sized(999);

  it('stays where it is up to the last byte that the server takes, and moves at the next', () => {
    for (const [max, itemWith, placeOf] of [
      [687, (siteName) => ({ siteName }), ({ first }) => first.name],
      [687, (username) => ({ username }), ({ first }) => first.login.username],
      [687, (tag) => ({ tags: [tag] }), ({ folders }) => folders[0].name],
      [687, (name) => ({ fields: [{ name, value: 'v' }] }), ({ first }) => first.fields[0].name],
      [687, (holder) => ({ type: 'card', card: { holder } }), ({ first }) => first.card.cardholderName],
      [3695, (password) => ({ password }), ({ first }) => first.login.password],
      [3695, (value) => ({ fields: [{ name: 'n', value }] }), ({ first }) => first.fields[0].value],
      [7439, (notes) => ({ notes }), ({ first }) => first.notes],
      [7439, (url) => ({ urls: [url] }), ({ first }) => first.login.uris[0]?.uri],
    ]) {
      const [within, over] = [max, max + 1].map((bytes) => accepted(portable(itemWith(sized(bytes)))));
      expect([placeOf(within), within.said]).toEqual([sized(max), '']);
      expect(over.said).toContain('Values of 1 item are too long');
    }
  });

  it('arrives whole from every part of a login, and leaves no part of a password in its place', () => {
    const [siteName, username, password, totp, url, notes, name, value] = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) => `!${n}${long(9000)}`,
    );
    const [tag, fields] = [sized(1500), [{ name, value, hidden: true }]];
    const { first, named, textOf, said } = accepted(
      portable({ siteName, username, password, totp, urls: [url, 'https://a.example'], notes, tags: [tag], fields }),
    );
    expect(first.login).toMatchObject({
      username: null,
      password: null,
      totp: null,
      uris: [{ uri: 'https://a.example' }],
    });
    expect(first.notes.trim() + textOf('Notes, continued')).toBe(notes);
    const labels = [
      'Full name of this',
      'Username',
      'Password',
      'Authenticator',
      'Site URL',
      'Full name of its',
      'Full name of the',
      '!7',
    ];
    expect(labels.map(textOf)).toEqual([siteName, username, password, totp, url, tag, name, value]);
    expect(named('Password').map((field) => field.name)).toEqual([1, 2, 3].map((n) => `Password (part ${n} of 3)`));
    expect(['Password', 'Authenticator', '!7'].flatMap(named).every(({ type }) => type === 1)).toBe(true);
    expect(said).toContain('will not fill it in');
  });

  it.each([
    ['card', CARD_PARTS],
    ['identity', IDENTITY_PARTS],
  ])('arrives whole from every part of a %s', (type, parts) => {
    const values = Object.fromEntries(Object.keys(parts).map((part) => [part, part + sized(700)]));
    const { first } = accepted(portable({ type, [type]: values }));
    expect(first.fields.map(({ value }) => value).sort()).toEqual(Object.values(values).sort());
  });

  it('in a name does not crowd out an authenticator key', () => {
    const totp = 'otpauth://totp/a?secret=JBSWY3DPEHPK3PXP&digits=8';
    const { first } = accepted(portable({ siteName: sized(600), username: sized(600), totp }));
    expect(parseTotp(first.login.totp).settings).toEqual(parseTotp(totp).settings);
  });
});

it('keeps the space at which a note is cut, though Bitwarden trims notes', () => {
  const notes = `${'a'.repeat(7437)}\n\n\nb`;
  const { first, textOf } = accepted(portable({ notes }));
  expect(first.notes.trim() + textOf('Notes')).toBe(notes);
});

it('gives five old passwords as history, and the others as hidden fields', () => {
  const passwords = ['я'.repeat(2000), ...'1234567'];
  const history = passwords.map((password) => ({ ...portable({ password }), savedAt: '2024-01-02T03:04:05.000Z' }));
  const { first, named, textOf, said } = accepted({ ...portable({ password: 'now' }), history });
  expect(first.passwordHistory.map(({ password }) => password)).toEqual([...'12345']);
  expect([textOf('Old password'), named('Old').every(({ type }) => type === 1)]).toEqual([`${passwords[0]}67`, true]);
  expect(said).toContain('keeps five old passwords');
});

it('goes on in further notes when one item would be too large', () => {
  const fields = Array.from({ length: 3000 }, (_, n) => ({ name: 'Code', value: `${n},` }));
  const urls = Array.from({ length: 100 }, (_, n) => `https://a.example/${n}/${'x'.repeat(5000)}`);
  const notes = '語'.repeat(200_000);
  const { items, first, textOf, said } = accepted(portable({ fields, urls, notes, tags: ['Big'] }));
  expect(textOf('Code')).toBe(fields.map(({ value }) => value).join(''));
  expect(first.login.uris.map(({ uri }) => uri).join('') + textOf('Site URL')).toBe(urls.join(''));
  expect(first.notes + textOf('Notes')).toBe(notes);
  expect(items[1]).toMatchObject({ name: 'Shop (continued 1)', type: 2, folderId: first.folderId });
  expect(said).toContain('“continued”');
});

it.each([
  ['items', 7000, () => []],
  ['folders', 2000, (n) => [`Folder ${n}`]],
])('comes in parts when it has more %s than one import takes', (_, max, tagsOf) => {
  const all = Array.from({ length: max + 1 }, (__, n) => ({
    item: { type: 'note', siteName: `${n}`, tags: tagsOf(n) },
  }));
  expect(writeBitwarden(all.slice(1)).parts).toBeUndefined();
  const { parts, warnings } = writeBitwarden(all);
  const files = parts.map(parse);
  expect(files.map(({ items, folders }) => Math.max(items.length, folders.length))).toEqual([max, 1]);
  const arrived = files.flatMap(({ items, folders }) => {
    const names = new Map(folders.map(({ id, name }) => [id, [name]]));
    return items.map(({ name, folderId }) => [name, names.get(folderId) ?? []].join());
  });
  expect(arrived.sort()).toEqual(all.map(({ item }) => [item.siteName, item.tags].join()).sort());
  expect(warnings).toEqual([expect.stringContaining('in 2 parts')]);
});
