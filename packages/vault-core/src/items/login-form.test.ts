import { expect, it } from 'vitest';
import { webAddress } from './address.ts';
import { editFrom, findFault, loginFormOf } from './login-form.ts';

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
  const form = { siteName: ' ', siteUrl: 'not a url', username: ' ', password: ' ', notes: '' };
  const messages = ['siteName', 'username', 'password', 'siteUrl'].map((field) => {
    const { message } = findFault(form);
    form[field] = 'filled';
    return message;
  });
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
  const form = loginFormOf(item);
  expect(findFault(form, item)).toBeUndefined();
  expect(editFrom({ ...form, password: ' p ' }, item)).toEqual({ password: ' p ' });
  expect(editFrom({ ...form, siteUrl: 'one.example' }, item).urls).toEqual([
    { ...urls[0], url: 'https://one.example' },
    urls[1],
  ]);
  expect(editFrom({ ...form, siteUrl: '' }, item).urls).toEqual([urls[1]]);
});
