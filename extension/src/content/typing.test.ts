import { expect, it } from 'vitest';
import { createTyping } from './typing.ts';

const press = (key, more) => ['press', { key, ...more }];
const insert = (data) => ['edit', 'insertText', data];
const compose = (data) => ['edit', 'insertCompositionText', data];
const [ERASE, UP, WORD] = [['edit', 'deleteContentBackward', ''], ['release'], ['beginWord']];
const [TAP, IN_WORD] = [press('Unidentified'), press('x', { isComposing: true })];

it.each([
  ['keys in a field', [press('a'), insert('a'), press('b'), insert('b'), press('Backspace'), ERASE], 'a'],
  ['keys that the page takes for itself', [press('a'), UP, press('v', { ctrlKey: true }), press('b')], 'ab'],
  ['a keyboard on the screen', [TAP, insert('a'), TAP, insert('x'), TAP, ERASE, insert('bc')], 'abc'],
  ['composed words', [TAP, WORD, compose('a'), IN_WORD, compose('ab'), compose('ab'), WORD, compose('c')], 'abc'],
  ['a word whose first key has a name', [press('a'), WORD, compose('a'), IN_WORD, compose('ab')], 'ab'],
  ['a dead key', [press('a'), insert('a'), press('Dead'), WORD, compose('´'), IN_WORD, compose('é')], 'aé'],
  [
    'a paste and a drop',
    [
      ['paste', 'a\n'],
      ['edit', 'insertFromPaste', 'a'],
      ['edit', 'insertFromDrop', 'b '],
    ],
    'ab',
  ],
  ['only the end of much text', [insert('a'.repeat(200)), insert('b')], `${'a'.repeat(127)}b`],
])('follows %s', (_, steps, text) => {
  const typing = createTyping();
  for (const [name, ...given] of steps) typing[name](...given);
  expect(typing.text()).toBe(text);
});
