import { expect, test } from 'vitest';
import { mayBeFurtherStep, toSubmission } from './submission.ts';

const ORIGIN = 'https://shop.test';
const typed = (text) => ({ text, isEntered: true });
const read = (form, earlier) =>
  toSubmission(
    { url: `${ORIGIN}/a`, formKind: 'sign-in', newPasswords: [], isFilled: false, ...form },
    ORIGIN,
    earlier,
  );

test.each([
  [{ currentPassword: 'old' }, { kind: 'sign-in', password: 'old' }],
  [
    { formKind: 'sign-up', username: typed('ann'), newPasswords: ['new', 'new'] },
    { kind: 'sign-up', password: 'new' },
  ],
  [{ formKind: 'sign-up', newPasswords: ['new'] }, { kind: 'change' }],
  [
    { formKind: 'change-password', currentPassword: 'old', newPasswords: ['new'] },
    { kind: 'change', password: 'new', oldPassword: 'old' },
  ],
  [
    { formKind: 'change-password', username: typed('anna'), currentPassword: 'old', newPasswords: ['', ''] },
    { kind: 'sign-in', password: 'old', username: { isEntered: false } },
  ],
])('reads %j', (form, expected) => {
  expect(read(form)).toMatchObject(expected);
});

test.each([[['new', 'neu']], [['new', '']], [['', 'new']]])('has nothing for the new passwords %j', (newPasswords) => {
  expect(read({ currentPassword: 'old', newPasswords })).toBeUndefined();
});

test('takes the username from the step before, unless this one has it whole', () => {
  const usernameOf = (username) => read({ currentPassword: 'p', username }, typed('ann@mail.test')).username.text;
  expect(usernameOf(undefined)).toBe('ann@mail.test');
  expect(usernameOf({ text: 'a**@mail.test', isEntered: false })).toBe('ann@mail.test');
  expect(usernameOf({ text: 'bob', isEntered: false })).toBe('bob');
});

test('ignores an address outside the frame’s origin', () => {
  expect(read({ currentPassword: 'p', url: 'https://bank.test/' }).url).toBe(ORIGIN);
});

test('takes a lone secret on another page for a further step, and all else for another try', () => {
  const sent = (path, currentPassword, text) =>
    toSubmission(
      {
        url: `https://bank.test${path}`,
        currentPassword,
        newPasswords: [],
        username: text && { text, isEntered: true },
      },
      'https://bank.test',
    );
  const later = [sent('/pin', '4821'), sent('/login?again', 'b'), sent('/session', 'b', 'ann'), sent('/confirm', 'a')];
  expect(later.map((each) => mayBeFurtherStep(sent('/login', 'a', 'ann'), each))).toEqual([true, false, false, false]);
});
