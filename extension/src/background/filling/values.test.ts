import { describe, expect, it } from 'vitest';
import { loginConcerns } from './concerns.ts';
import { loginValues, onlyFor } from './login-values.ts';
import { personalValues } from './personal-values.ts';

describe('a login', () => {
  const item = { type: 'login', siteName: 'Bank', username: 'ada', password: 'saved', totp: 'JBSWY3DPEHPK3PXP' };

  it.each([
    ['sign-in', ['username'], undefined, { username: 'ada' }],
    ['sign-in', ['current-password'], 'earlier', { 'current-password': 'earlier' }],
    ['sign-in', ['one-time-code'], undefined, { 'one-time-code': expect.stringMatching(/^\d{6}$/) }],
    ['sign-up', ['email', 'new-password'], undefined, { email: 'ada', 'new-password': 'saved' }],
    ['change-password', ['current-password', 'new-password'], undefined, { 'current-password': 'saved' }],
    ['change-password', ['new-password'], undefined, {}],
    [
      'change-password',
      ['current-password', 'new-password'],
      'earlier',
      { 'current-password': 'earlier', 'new-password': 'saved' },
    ],
  ])('gives a %s with %j only what it asks for', (formKind, roles, previous, expected) => {
    expect(loginValues(item, { formKind, roles }, previous)).toEqual(expected);
  });

  it.each([
    [[{ url: 'bank.example' }], 'https://bank.example', [], []],
    [[{ url: 'bank.example' }], 'https://my.bank.example', [], ['related']],
    [[{ url: 'bank.example' }], 'http://bank.example', [], ['insecure']],
    [[{ url: 'bank.example', match: 'never' }], 'https://bank.example', [], ['ruled-out']],
    [[{ url: 'bank.example' }], 'https://evil.example', ['https://bank.example'], ['other-site', 'embedded']],
    [[{ url: 'androidapp://example.bank' }], 'https://bank.example', [], ['no-address']],
  ])('saved for %j, on %s inside %j, raises %j', (urls, url, ancestors, expected) => {
    const page = { url: new URL(url), isSandboxed: false, ancestors: ancestors.map((each) => new URL(each)) };
    expect(loginConcerns({ urls }, page, []).map(({ kind }) => kind)).toEqual(expected);
  });
});

it.each([
  [{ card: { expiryMonth: '3', expiryYear: '31', pin: '1234' } }, { 'cc-exp': '2031-03', 'cc-exp-year': '2031' }],
  [{ identity: { fullName: 'Mary Ann King' } }, { 'given-name': 'Mary Ann', 'family-name': 'King' }],
  [{ identity: { fullName: 'Mary Ann King' } }, { 'given-name': 'Mary', 'additional-name': 'Ann' }],
  [{ identity: { street: '12 Hill Road\nFlat 3' } }, { 'address-line1': '12 Hill Road, Flat 3' }],
  [{ identity: { street: '12 Hill Road\nFlat 3' } }, { 'address-line1': '12 Hill Road', 'address-line2': 'Flat 3' }],
  [{ identity: { birthDate: '1990-12-05' } }, { 'bday-day': '05' }],
  [{ identity: { birthDate: '05/12/1990' } }, { 'bday-day': undefined }],
])('%j fills %j', (parts, expected) => {
  const [item, roles] = [{ type: Object.keys(parts)[0], ...parts }, Object.keys(expected)];
  expect(onlyFor(roles, personalValues(item, roles))).toEqual(expected);
});
