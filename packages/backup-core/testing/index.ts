/** Made-up files, the same on every run. */
import { createCipheriv, createHash } from 'node:crypto';

/** The same bytes for the same seed, which do not compress. */
export function seededBytes(seed, length) {
  const key = createHash('sha256').update(String(seed)).digest();
  return createCipheriv('aes-256-ctr', key, Buffer.alloc(16)).update(Buffer.alloc(length));
}

const WORDS = Array.from({ length: 4096 }, (_, index) =>
  Array.from(seededBytes(index, 2 + (index % 8)), (byte) => 'eeetttaaooiinnsshrdlcumwfgypbvkj'[byte % 32]).join(''),
);

/** Made-up words, of which a few are common, so that it compresses about as prose does. */
export function seededText(seed, length) {
  const dice = seededBytes(seed, length);
  const words = [];
  for (let [at, size] = [0, 0]; size < length && at + 1 < length; at += 2)
    size += 1 + words[words.push(WORDS[Math.floor(WORDS.length ** (dice.readUInt16LE(at) / 65_536))]) - 1].length;
  return Buffer.from(words.join(' ')).subarray(0, length);
}

export const seededPhoto = (seed, length) =>
  Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), seededBytes(seed, length - 4)]);

export const sampleFiles = () => ({
  ...Object.fromEntries(
    Array.from({ length: 12 }, (_, n) => [`letters/letter ${n}.txt`, seededText(n, 500 + n * 3000)]),
  ),
  ...Object.fromEntries(Array.from({ length: 4 }, (_, n) => [`photos/2026/${n}.jpg`, seededPhoto(n, 40_000)])),
  'film.jpg': seededPhoto('film', 9_000_000),
  'empty.txt': Buffer.alloc(0),
});

export const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

export const texts = (count, seed = 0) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`notes/${n}.txt`, seededText(`${seed} ${n}`, 900)]));
export const renamed = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${name}.locked`, bytes]));
