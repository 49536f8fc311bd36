import { expect, it } from 'vitest';
import { isSameChange } from './change-rules.ts';

const change = ([oldPassword, newPassword]) => ({ oldPassword, newPassword });

it.each([
  ['nothing has happened', ['old'], ['old'], true],
  ['this page saved a password', ['old'], ['old', 'own'], true],
  ['another device began a change', ['old'], ['old', 'other'], false],
  ['another device replaced the password', ['old'], ['other'], false],
  ['another device chose another new one', ['old', 'own'], ['old', 'other'], false],
  ['the extension confirmed it', ['old', 'own'], ['own'], false],
  ['another device took it back', ['old', 'own'], ['old'], false],
])('tells whose change it is when %s', (_, shown, live, isSame) => {
  expect(isSameChange(change(shown), change(live), ['own'])).toBe(isSame);
});
