import { expect, it } from 'vitest';
import { groupByAccount } from './accounts.ts';

const login = (siteName, addresses = '', more = {}) => ({
  type: 'login',
  siteName,
  username: 'ada@mail.example',
  urls: addresses ? addresses.split(' ').map((url, id) => ({ id: String(id), url })) : undefined,
  ...more,
});
const accountsIn = (items) => groupByAccount(items.map((item) => ({ item }))).length;

it.each([
  ['one host', login('A', 'https://www.shop.example/in'), login('B', 'http://SHOP.example')],
  ['a sign-in page', login('A', 'login.shop.example'), login('B', 'shop.example')],
  ['a further address', login('A', 'shop.example'), login('B', 'store.example shop.example')],
  ['a title and no address', login('Shop', 'shop.example'), login(' shop')],
  ['a title that is the address', login('Shop', 'shop.example'), login('shop.example')],
  ['a username in capitals', login('A', 'a.example'), login('A', 'a.example', { username: 'ADA@mail.example' })],
  ['an app', login('A', 'android://x@com.shop/'), login('B', 'android://y@com.shop/')],
  ['a reference', login('A', 'a.example', { linkedAccount: '1' }), login('B', '', { linkedAccount: '1' })],
])('knows one account by %s', (_, a, b) => {
  expect([accountsIn([a, b]), accountsIn([b, a])]).toEqual([1, 1]);
});

it.each([
  ['two sites', login('Shop', 'a.example'), login('Shop', 'b.example')],
  ['two titles and no address', login('Mail'), login('Shop')],
  ['a title and another site', login('Mail'), login('Shop', 'shop.example')],
  ['no title', login(''), login('')],
  ['tenants of a host', login('Blog', 'ann.github.io'), login('Blog', 'bob.github.io')],
  ['tenants named like sign-in pages', login('A', 'm.github.io'), login('B', 'login.github.io')],
  ['two ports', login('A', 'nas.example:5000'), login('A', 'nas.example:8080')],
  ['two routers', login('Home', '192.168.1.1'), login('Office', '192.168.1.1')],
  ['a placeholder for an address', login('A', 'http://'), login('B', 'http://')],
  ['a shared sign-in service', login('A', 'a.example sso.example'), login('B', 'b.example sso.example')],
  ['empty usernames', login('A', 'a.example', { username: '' }), login('A', 'a.example', { username: ' ' })],
  ['two usernames', login('A', '', { linkedAccount: '1' }), login('A', '', { linkedAccount: '1', username: 'bob' })],
])('keeps apart %s', (_, a, b) => {
  expect([accountsIn([a, b]), accountsIn([b, a])]).toEqual([2, 2]);
});

it('does not let a third entry tie two sites together', () => {
  for (const third of [login('Mail'), login('Both', 'a.example b.example')])
    expect(accountsIn([third, login('Mail', 'a.example'), login('Mail', 'b.example')])).toBe(2);
});
