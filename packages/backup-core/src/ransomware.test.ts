import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { SameFolderDetector, SameNameDetector } from './ransomware.ts';
import { isNoise } from './entropy.ts';

const many = (count, name, isNoisy) =>
  Array.from({ length: count }, (_, n) => ({ path: name.replace('#', n), isNoise: isNoisy }));
const documents = many(100, 'papers/#.txt');

function judge(before, after, detector = new SameFolderDetector()) {
  for (const name of new Set([...before, ...after].map(({ path }) => path)))
    detector.compare(...[before, after].map((files) => files.find(({ path }) => path === name)));
  return detector.suspicion && `${detector.suspicion.kind} ${detector.suspicion.files}`;
}

it.each([
  ['rewritten in place', many(100, 'papers/#.txt', true), 'rewritten 100'],
  ['a fifth rewritten', [...many(20, 'papers/#.txt', true), ...documents.slice(20)], 'rewritten 20'],
  ['renamed only', many(100, 'papers/#.txt.LOCKED'), 'renamed 100'],
  [
    'replaced under random names',
    many(100, '#.x', true).map((file, n) => ({ ...file, path: `${file.path}${n}` })),
    'rewritten 100',
  ],
  ['wiped, with a note left', many(1, 'READ ME.txt'), 'gone 100'],
  ['half emptied', documents.slice(50), null],
  ['unchanged', documents, null],
  ['a few files encrypted', [...many(5, 'papers/#.txt', true), ...documents.slice(5)], null],
  ['moved to another folder', many(100, 'archive/#.txt'), null],
  ['joined by a new kind of file', [...documents, ...many(300, 'photos/#.heic')], null],
  ['joined by encrypted files', [...documents, ...many(300, 'keys/#.gpg', true)], null],
])('judges a folder that was %s', (_, after, verdict) => expect(judge(documents, after)).toBe(verdict));

it('finds nothing in a first backup, or where the files were noise before', () => {
  expect(judge([], many(50, '#.gpg', true))).toBeNull();
  expect(judge(many(50, 'a/#.gpg', true), many(50, 'b/#.gpg', true))).toBeNull();
});

it('tells encrypted bytes from text and from formats that are dense by nature', () => {
  const random = (seed, length) => createHash('shake256', { outputLength: length }).update(String(seed)).digest();
  for (const length of [32, 100, 4096, 100_000])
    expect(Array.from({ length: 200 }, (_, seed) => random(seed, length)).filter(isNoise).length).toBeGreaterThan(197);
  const dense = [
    gzipSync(random(1, 5000)),
    ...['ffd8ffe1', '504b0304', '0000001866747970'].map((start) =>
      Buffer.concat([Buffer.from(start, 'hex'), random(2, 5000)]),
    ),
  ];
  const plain = ['Dear Ada, thank you for your letter of the ninth.', random(3, 3000).toString('base64'), ''].map(
    (text) => Buffer.from(text),
  );
  expect([...dense, ...plain, Buffer.alloc(5000)].filter(isNoise)).toEqual([]);
});

it.each([
  ['holds other files', many(40, 'taxes/#.pdf'), null],
  ['holds other files, all encrypted', many(100, 'keys/#.gpg', true), null],
  ['has the same names, with other text', documents, null],
  ['is the same one, rewritten', many(100, 'papers/#.txt', true), 'rewritten 100'],
  ['is the same one, renamed', many(100, 'papers/#.txt.id-7.[pay@example.test].locked'), 'renamed 100'],
  ['is the same one, as noise with its extensions replaced', many(100, 'papers/#.locked', true), 'renamed 100'],
  ['has the same papers in another format', many(100, 'papers/#.pdf'), null],
])('judges a namesake that %s', (_, after, verdict) =>
  expect(judge(documents, after, new SameNameDetector())).toBe(verdict),
);

it('sees a replaced extension in a namesake when the new name sorts first', () => {
  const detector = new SameNameDetector();
  for (const file of many(100, 'papers/#.enc', true)) detector.compare(undefined, file);
  expect(judge(documents, [], detector)).toBe('renamed 100');
});
