import { expect, test } from 'vitest';
import { editText, isMaskOf } from './edit-text.ts';

test.each([
  ['a key', 'ab', 'ab', 'abc', 3, 'c', 'abc'],
  ['a key between two like it', 'aa', 'aa', 'aaa', 2, 'a', 'aaa'],
  ['a paste at the start', 'ab', 'ab', 'acab', 2, 'ac', 'acab'],
  ['a paste that the field cuts short', '', '', 'abc', 3, 'abcde\n', 'abc'],
  ['an IME’s whole word', '1pas', '1pas', '1pass', 5, 'pass', '1pass'],
  ['an IME’s conversion', '1ka', '1ka', '1か', 2, 'か', '1か'],
  ['a key in a field with no caret', 'a@c', 'a@c', 'a@bc', null, 'b', 'a@bc'],
  ['a key among a page’s bullets', 'abd', '•••', '••c•', 3, 'c', 'abcd'],
  ['a deletion among them', 'abcd', '••••', '•••', 1, '', 'acd'],
  ['text over all of the page’s own', undefined, 'guess', 'g', 1, 'g', 'g'],
  ['a key after the page’s own', undefined, 'guess', 'guess!', 6, '!', undefined],
  ['a guess that the page slips in with a key', 'ab', 'ab', 'guess', 5, 's', undefined],
  ['a guess made of a paste’s letters', '', '', 'cab', 3, 'abc', undefined],
])('follows %s', (_, text, before, after, caret, data, expected) => {
  expect(editText(text, { before, after, caret, data })).toBe(expected);
});

test('tells a masked text from another of its length', () => {
  expect(['abc', '••c', '***', 'abd', '••'].map((shown) => isMaskOf(shown, 'abc'))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
