import { expect, it } from 'vitest';
import { newVersion } from './content.ts';
import { mergeVersions } from './merge-versions.ts';

const version = (data, second) => newVersion({ kind: 'item' }, data, `2030-01-01T00:00:0${second}.000Z`);

/** Merges an earlier and a later change of `base`, checking that the order in which they arrive does not matter. */
function merge(base, earlierChange, laterChange) {
  const clean = (data) => JSON.parse(JSON.stringify(data));
  const [earlier, later] = [
    version(clean({ ...base, ...earlierChange }), 1),
    version(clean({ ...base, ...laterChange }), 2),
  ];
  const { data } = mergeVersions(base, earlier, later);
  expect(mergeVersions(base, later, earlier).data).toEqual(data);
  return { data, earlier, later };
}

it('keeps changes to different fields, known or not', () => {
  const base = { username: 'a', notes: 'n', future: { x: 1, y: 1 } };
  const { data } = merge(base, { username: 'b', future: { x: 2, y: 1 } }, { notes: undefined, future: { x: 1, y: 2 } });
  expect(data).toEqual({ username: 'b', future: { x: 2, y: 2 } });
});

it('lets the later save win a field, and names the version that has the other value', () => {
  const { data, earlier } = merge({ username: 'a' }, { username: 'b' }, { username: 'c' });
  expect(data).toEqual({ username: 'c', conflicts: [{ id: earlier.version, fields: ['username'] }] });
});

it('sees no conflict in the same change made twice', () => {
  expect(merge({ username: 'a' }, { username: 'b' }, { username: 'b' }).data).toEqual({ username: 'b' });
});

it('keeps text that one side edited and the other cleared', () => {
  const { data, later } = merge({ notes: 'a' }, { notes: 'b' }, { notes: undefined });
  expect(data).toEqual({ notes: 'b', conflicts: [{ id: later.version, fields: ['notes'] }] });
});

it('merges tags as a set', () => {
  expect(merge({ tags: ['a', 'b'] }, { tags: ['a', 'c'] }, { tags: ['a', 'b', 'd'] }).data).toEqual({
    tags: ['a', 'd', 'c'],
  });
  expect(merge({}, { tags: ['a'] }, { tags: ['b'] }).data).toEqual({ tags: ['b', 'a'] });
});

it('merges lists by id, where an edit beats a removal', () => {
  const field = (id, name, value) => ({ id, name, value });
  const base = { fields: [field('1', 'a', 'a'), field('2', 'b', 'b'), field('3', 'c', 'c')] };
  const earlier = { fields: [field('1', 'A', 'a'), field('2', 'b', 'B'), field('3', 'c', 'c')] };
  const later = { fields: [field('1', 'a', 'A'), field('4', 'd', 'd')] };
  expect(merge(base, earlier, later).data).toEqual({
    fields: [field('1', 'A', 'A'), field('4', 'd', 'd'), field('2', 'b', 'B')],
  });
});

it('keeps a rating with the password that it was made for', () => {
  const base = { password: 'a', strength: 'strong' };
  const exposed = { source: 'common-passwords' };
  const { data } = merge(base, { password: '123456', strength: 'weak', exposed }, { password: 'c' });
  expect(data).toEqual({
    password: 'c',
    strength: 'strong',
    conflicts: [expect.objectContaining({ fields: ['password'] })],
  });
});

it('lets an edit beat a deletion, whichever came later', () => {
  expect(merge({ notes: 'a' }, { notes: 'b' }, { deletedAt: 'then' }).data).toEqual({ notes: 'b' });
  expect(merge({ notes: 'a' }, { deletedAt: 'then' }, { notes: 'b' }).data).toEqual({ notes: 'b' });
  expect(merge({ notes: 'a' }, { deletedAt: 'then' }, { deletedAt: 'now' }).data).toEqual({
    notes: 'a',
    deletedAt: 'now',
  });
});

it('keeps one side whole when both would not fit in a record', () => {
  const text = 'x'.repeat(200_000);
  const { data, earlier } = merge({}, { notes: text }, { totp: text });
  expect(data).toEqual({ totp: text, conflicts: [{ id: earlier.version, fields: ['notes'] }] });
});
