import { expect, it } from 'vitest';
import { CHARACTER_CLASSES, DEFAULT_OPTIONS, generatePassword, varietyScore } from './generate.ts';
import { generatePassphrase } from './passphrase.ts';

const NAMES = Object.keys(CHARACTER_CLASSES);
const only = (names, length) => ({ length, ...Object.fromEntries(NAMES.map((name) => [name, names.includes(name)])) });

it('has every chosen class and no other, for every choice', () => {
  for (let mask = 1; mask < 16; mask++) {
    const chosen = NAMES.filter((_, bit) => mask & (1 << bit));
    for (let time = 0; time < 100; time++) {
      const password = [...generatePassword(only(chosen, 8))];
      expect(password).toHaveLength(8);
      expect(NAMES.filter((name) => password.some((character) => CHARACTER_CLASSES[name].includes(character)))).toEqual(
        chosen,
      );
    }
  }
});

it('favours no character', () => {
  const counts = new Map();
  for (let time = 0; time < 5000; time++) {
    for (const character of generatePassword(only(['uppercase', 'lowercase'], 32)))
      counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  const expected = (5000 * 32) / 52;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // A fair draw passes this all but once in a billion runs. Taking a byte modulo 52 would score about 500.
  expect([counts.size, chiSquared < 140]).toEqual([52, true]);
});

it('refuses no classes, or a length out of range', () => {
  expect(generatePassword()).toHaveLength(16);
  expect(() => generatePassword(only([], 16))).toThrow(/at least one/);
  for (const length of [7, 33, 8.5, NaN])
    expect(() => generatePassword({ ...DEFAULT_OPTIONS, length })).toThrow(/from 8 to 32/);
});

it('scores variety for the generator’s bar', () => {
  expect(['abc', 'abcdefgh', 'abcdefghijkl', 'Abcdefghijk1', 'Abcdefg!', 'Abcdefghij1!'].map(varietyScore)).toEqual([
    25, 35, 45, 75, 75, 100,
  ]);
});

it('makes a passphrase as asked, from the whole list', async () => {
  const make = (options) =>
    generatePassphrase({ words: 12, separator: ' ', capitalize: false, number: false, ...options });
  expect(await make({ words: 4, separator: '-', capitalize: true })).toMatch(/^([A-Z][a-z]+-){3}[A-Z][a-z]+$/);
  expect(await make({ number: true })).toMatch(/^[a-z ]+\d[a-z ]*$/);
  const seen = new Set();
  for (let time = 0; time < 3000; time++) for (const word of (await make()).split(' ')) seen.add(word);
  // 36,000 even draws from 7,776 words miss about 76 of them.
  expect(seen.size).toBeGreaterThan(7600);
  await expect(make({ words: 2 })).rejects.toThrow(/from 3 to 12/);
});
