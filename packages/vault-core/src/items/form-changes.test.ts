import { expect, it } from 'vitest';
import { hasChanges } from './form-changes.ts';
import { formOf } from './form.ts';

const login = { type: 'login', siteName: 'Bank', password: 'old', urls: [{ id: 'a', url: 'https://bank.test' }] };

it.each([
  {},
  { type: 'wifi' },
  { urls: [{ id: 'a', url: '', match: 'host' }] },
  { fields: [{ id: 'a', name: '', value: '', hidden: true }] },
  { card: { number: '' } },
])('a new item with %j has nothing to lose', (typed) => {
  expect(hasChanges({ ...formOf(), ...typed })).toBe(false);
});

it.each([
  { password: ' ' },
  { urls: [{ id: 'a', url: 'not an address' }] },
  { type: 'note', card: { number: '4' } },
  { fields: [{ id: 'a', name: '', value: 'x', hidden: true }] },
  { tags: ['home'] },
  { favorite: true },
])('a new item with %j has', (typed) => {
  expect(hasChanges({ ...formOf(), ...typed })).toBe(true);
});

it('an edit counts what was removed or chosen, and not what was put back', () => {
  const changes = (typed) => hasChanges({ ...formOf(login), ...typed }, login);
  expect(changes({ password: 'old', urls: [{ ...login.urls[0], match: undefined }] })).toBe(false);
  expect(changes({ password: '' })).toBe(true);
  expect(changes({ urls: [{ id: 'a', url: '' }] })).toBe(true);
  expect(changes({ urls: [{ ...login.urls[0], match: 'never' }] })).toBe(true);
});
