import { expect, it } from 'vitest';
import { newPasskey } from '../../testing/passkeys.ts';
import { compareItems } from './compare.ts';

const compare = (now, other) =>
  compareItems({ type: 'login', siteName: 'Bank', ...now }, { type: 'login', siteName: 'Bank', ...other });
const values = (...items) => compare(...items).map(({ key, now, other }) => [key, now?.value, other?.value]);

it('lists only what differs, with both values, and last what was added since', () => {
  const now = { username: 'ada', totp: 'KEY', card: { number: '1', code: '2' }, favorite: true, tags: ['a', 'b'] };
  expect(values(now, { username: 'ada', notes: 'Gone', card: { number: '1', code: '1' }, tags: ['b', 'a'] })).toEqual([
    ['card.code', '2', '1'],
    ['notes', undefined, 'Gone'],
    ['totp', 'KEY', undefined],
  ]);
});

it('treats a custom field as secret if either version hides it', () => {
  const field = { id: '1', name: 'PIN', value: '1' };
  for (const sides of [
    [field, { ...field, hidden: true }],
    [{ ...field, hidden: true }, field],
  ])
    expect(compare(...sides.map((each) => ({ fields: [each] })))).toMatchObject([{ secret: true }]);
});

it('pairs addresses and custom fields whose ids differ', () => {
  const version = (id, value) => ({ urls: [{ id, url: 'bank.example' }], fields: [{ id, name: 'PIN', value }] });
  expect(values(version('new', '2'), version('old', '1'))).toEqual([['fields.new', '2', '1']]);
});

it('spells out the default match rule beside another', () => {
  const [difference] = compare({ urls: [{ id: '1', url: 'a', match: 'exact' }] }, { urls: [{ id: '1', url: 'a' }] });
  expect(difference.other.rule).toBe('Default');
});

it('offers a passkey that was removed, and never the removal of a newer one', () => {
  const [older, newer] = [newPasskey(), newPasskey()];
  expect(compare({ passkeys: [newer] }, { passkeys: [older] })).toMatchObject([{ key: `passkeys.${older.id}` }]);
});
