import { expect, it } from 'vitest';
import { formatBytes } from './bytes.ts';

it.each([
  [0, '0 B'],
  [999, '999 B'],
  [1000, '1 kB'],
  [12_345, '12.3 kB'],
  [999_499, '999 kB'],
  [999_500, '1 MB'],
  [2.5e9, '2.5 GB'],
  [5e18, '5,000 PB'],
])('writes %d bytes as %s', (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});

it.each([
  [1023, '1,023 B'],
  [250 * 1024, '250 KiB'],
  [2 ** 20 - 1, '1 MiB'],
  [1.5 * 2 ** 20, '1.5 MiB'],
  [10 * 2 ** 30, '10 GiB'],
])('writes %d bytes in binary units as %s', (bytes, text) => {
  expect(formatBytes(bytes, { binary: true })).toBe(text);
});
