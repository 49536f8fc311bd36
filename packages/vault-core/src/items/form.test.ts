import { expect, it } from 'vitest';
import { webAddress } from './address.ts';
import { editFrom, findFault, formOf, typesLeftOut } from './form.ts';

it.each([
  ['example.com', 'https://example.com'],
  [' example.com/a?b=c ', 'https://example.com/a?b=c'],
  ['HTTP://example.com', 'HTTP://example.com'],
  ['localhost:8080', 'https://localhost:8080'],
  ['192.0.2.1:8443/admin', 'https://192.0.2.1:8443/admin'],
  ['bücher.example', 'https://bücher.example'],
  ...[
    'javascript:alert(1)',
    'JaVa\tScRiPt:alert(1)',
    'data:text/html,x',
    'ftp://example.com',
    'not a url',
    'https://',
    '//x',
    'http:x',
    '',
  ].map((text) => [text, null]),
])('links %j to %j', (typed, address) => expect(webAddress(typed)).toBe(address));

it('checks a new login in order', () => {
  const form = { ...formOf(), siteName: ' ', urls: [{ id: 'a', url: 'not a url' }], username: ' ', password: ' ' };
  const messages = [{ siteName: 'x' }, { username: 'x' }, { password: 'x' }, { urls: [{ id: 'a', url: '' }] }].map(
    (mend) => {
      const { message } = findFault(form);
      Object.assign(form, mend);
      return message;
    },
  );
  expect(messages).toEqual([
    'Site name is required',
    'Username is required',
    'Password is required',
    'Please enter a valid URL',
  ]);
  expect(findFault(form)).toBeUndefined();
});

it('edits only what was changed, and never trims a password', () => {
  const urls = [
    { id: '1', url: 'androidapp://example', later: true },
    { id: '2', url: 'https://two.example' },
  ];
  const item = { type: 'login', siteName: 'App', username: ' spaced ', urls };
  const form = formOf(item);
  const withSecond = (url) => editFrom({ ...form, urls: [urls[0], { id: '2', url }] }, item).urls;
  expect(findFault(form, item)).toBeUndefined();
  expect(editFrom({ ...form, password: ' p ' }, item)).toEqual({ password: ' p ' });
  expect(withSecond('one.example')).toEqual([urls[0], { id: '2', url: 'https://one.example' }]);
  expect(withSecond('')).toEqual([urls[0]]);
});

it('needs only a name for other types, and drops what was typed for another', () => {
  const form = { ...formOf(), type: 'card', password: 'typed first', card: { number: '0042', pin: '' } };
  expect(findFault(form).message).toBe('Name is required');
  expect(editFrom({ ...form, siteName: 'Card' })).toEqual({ type: 'card', siteName: 'Card', card: { number: '0042' } });
});

it('names the types under which something typed would be dropped', () => {
  const blank = { ...formOf(), type: 'pin', urls: [{ id: 'a', url: '' }], card: { number: '' }, pin: { code: '1' } };
  expect(typesLeftOut(blank)).toEqual([]);
  const form = { ...blank, siteName: 'Door', password: 'typed first', wifi: { ssid: 'Home', security: 'WPA2' } };
  expect(typesLeftOut(form)).toEqual(['Login', 'Wi-Fi Network']);
  expect(editFrom(form)).toEqual({ type: 'pin', siteName: 'Door', pin: { code: '1' } });
});

it('needs a PIN and no username, and keeps the PIN as it was typed', () => {
  const form = { ...formOf(), type: 'pin', siteName: 'Door' };
  expect(findFault(form)).toEqual({ field: 'pin.code', message: 'PIN is required' });
  expect(findFault({ ...form, pin: { code: '*0042#' } })).toBeUndefined();
  expect(editFrom({ ...form, pin: { code: '*0042#' } }).pin).toEqual({ code: '*0042#' });
});
