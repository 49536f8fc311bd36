import { expect, test } from 'vitest';
import { titleOf } from './title.ts';

test('takes the first line that has any text', () => {
  expect(titleOf('\n  Door code \r\n4711')).toBe('Door code');
});

test('gives a blank note no title', () => {
  expect(titleOf(' \n\t')).toBe('');
});

test('cuts a long line without splitting a character', () => {
  expect(titleOf('🇳🇴'.repeat(60))).toBe('🇳🇴'.repeat(60));
  expect(titleOf('🇳🇴'.repeat(61))).toBe(`${'🇳🇴'.repeat(59)}…`);
});
