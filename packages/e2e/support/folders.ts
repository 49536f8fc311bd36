import { createCipheriv, createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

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

export function writeFiles(root, files) {
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), bytes);
  }
}

export const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** All that a restore must give back. Names are read as bytes, and shown as Latin-1. */
export function describeTree(root, prefix = '') {
  const tree = {};
  for (const name of fs.readdirSync(root, { encoding: 'buffer' })) {
    const [file, key] = [Buffer.concat([Buffer.from(root), Buffer.from('/'), name]), prefix + name.toString('latin1')];
    const stats = fs.lstatSync(file);
    const facts = `${stats.mode.toString(8)} ${Math.floor(stats.mtimeMs / 1000)}`;
    if (stats.isSymbolicLink()) tree[key] = `link to ${fs.readlinkSync(file)}`;
    else if (stats.isDirectory()) Object.assign(tree, { [key]: facts }, describeTree(file, `${key}/`));
    else if (stats.isFile()) tree[key] = `${facts} ${hashOf(fs.readFileSync(file))}`;
  }
  return tree;
}

/** As ransomware would, keeping each file's size and modification time. */
export function scramble(root, names) {
  for (const name of names) {
    const file = path.join(root, name);
    const { size, atimeMs, mtimeMs } = fs.statSync(file);
    // Seeded, since random bytes now and then start as a known format does.
    fs.writeFileSync(file, seededBytes(`scrambled ${name}`, size));
    fs.utimesSync(file, atimeMs / 1000, mtimeMs / 1000);
  }
}

export const texts = (count, seed = 0) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`notes/${n}.txt`, seededText(`${seed} ${n}`, 900)]));
export const renamed = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${name}.locked`, bytes]));
