import { expect, it } from 'vitest';
import { ItemIndex } from '../indexing/item-index.ts';
import { VaultIndex } from '../indexing/vault-index.ts';
import { lookUp } from './look-up.ts';

const at = (url) => ({ urls: [{ url }] });

function indexOf(items) {
  const [synced, index] = [new VaultIndex(), new ItemIndex()];
  items.forEach((item, id) => synced.items.set(String(id), { id: String(id), type: 'login', ...item }));
  index.update(synced, { items: new Map() }, new Set());
  return index;
}
const find = (items, search) => indexOf(items).list({ search, sort: 'match' });
const names = (items, search) => find(items, search).map(({ siteName }) => siteName);

it('puts Gmail before a login whose username is a Gmail address, even a favourite', () => {
  const username = 'me@gmail.com';
  const items = [
    { siteName: 'Amazon', username, favorite: true },
    { siteName: 'Gmail', username },
  ];
  expect(names(items, 'Gmail')).toEqual(['Gmail', 'Amazon']);
});

it('ranks by name, then host, username, tags, notes and the rest of an address', () => {
  const items = [
    { siteName: ' Mail ' },
    { siteName: 'Mailbox' },
    { siteName: 'Hotmail and mail' },
    { siteName: 'Gmail' },
    { siteName: 'F', ...at('https://www.mail.example') },
    { siteName: 'E', ...at('webmail.example/') },
    { siteName: 'D', username: 'mail' },
    { siteName: 'C', type: 'wifi', networkName: 'Mailroom' },
    { siteName: 'B', tags: ['home', 'mail'] },
    { siteName: 'AB', notes: 'One\n\n\nmail' },
    { siteName: 'AA', ...at('https://post.example/mail') },
  ];
  expect(names([...items, { siteName: 'Bank' }], 'MAIL')).toEqual(items.map(({ siteName }) => siteName));
});

it('orders equals by favourite and then by name, also with no search', () => {
  const items = [{ siteName: 'Bank 10' }, { siteName: 'Bank 9' }, { siteName: 'Bank Z', favorite: true }];
  for (const search of ['bank', '', '  ']) expect(names(items, search)).toEqual(['Bank Z', 'Bank 9', 'Bank 10']);
});

it.each(['github sam', 'sam github', ' SAM   git '])('ranks each word of "%s" by itself', (search) => {
  const items = [
    { siteName: 'Blog', username: 'sam', notes: 'Signs in with GitHub' },
    { siteName: 'GitHub', username: 'rosamund' },
    { siteName: 'GitHub', username: 'sam' },
    { siteName: 'GitHub', username: 'ada' },
  ];
  expect(find(items, search).map(({ id }) => id)).toEqual(['2', '1', '0']);
});

it('puts a name as it was typed before the same words found apart', () => {
  const items = [{ siteName: 'Bank', username: 'north' }, { siteName: 'Bank North' }, { siteName: 'North  Bank' }];
  expect(names(items, 'north bank')).toEqual(['North  Bank', 'Bank North', 'Bank']);
});

it('ignores accents and strokes on both sides', () => {
  const items = [{ siteName: 'Basen', notes: 'Białystok' }, { siteName: 'Théâtre Białystok' }];
  for (const search of ['bialystok', 'BIAŁYSTOK']) expect(names(items, search)).toEqual(['Théâtre Białystok', 'Basen']);
  expect(names(items, 'bialystok theatre')).toEqual(['Théâtre Białystok']);
});

it.each(['bäckerei', 'backerei', 'xn--bckerei', 'BÄCKEREI.example'])('finds a Punycode address by "%s"', (search) => {
  const items = [
    { siteName: 'Bread', ...at('https://xn--bckerei-5wa.example/') },
    { siteName: 'Bad', ...at('xn--.a') },
  ];
  expect(names(items, search)).toEqual(['Bread']);
});

it('offers the best match first in Password Recovery', () => {
  const items = ['Airbank', 'Bank of Leeds', 'My Bank'].map((siteName) => ({
    siteName,
    username: 'a',
    passwordHash: 'h',
  }));
  const found = (site) => lookUp(indexOf(items).list(), site, 'a').map(({ siteName }) => siteName);
  expect(found('bank')).toEqual(['Bank of Leeds', 'My Bank', 'Airbank']);
  expect(found('leeds bank')).toEqual(['Bank of Leeds']);
});
