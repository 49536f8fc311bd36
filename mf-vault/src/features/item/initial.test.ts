import { expect, test } from 'vitest';
import { hueOf, HUES, initialOf } from './initial.ts';

test.each([
  ['dentist', 'D'],
  [' (old) bank', 'O'],
  ['https://www.example.com', 'E'],
  ['e\u0301cole', 'E\u0301'],
  ['ßeta', 'ß'],
  ['яндекс', 'Я'],
  ['𠮷野家', '𠮷'],
  ['किताब', 'कि'],
  ['👨‍👩‍👧 Family', '👨‍👩‍👧'],
  ['🇳🇿 Tax', '🇳🇿'],
  ['1st Bank', '1'],
  ['---', undefined],
  ['', undefined],
])('the initial of "%s" is %s', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});

test('a site keeps its colour under any name, and sites spread over all the colours', () => {
  const hues = Array.from({ length: 50 }, (_, n) => hueOf('Work', `https://www.site${n}.example/login`));
  expect(hues).toEqual(hues.map((_, n) => hueOf('Home', `site${n}.example`)));
  expect(new Set(hues)).toEqual(new Set(HUES));
});
