import { createCipheriv, createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createChunker, MAX_CHUNK_BYTES } from './chunker.ts';

const noise = (seed, length) =>
  new Uint8Array(createCipheriv('aes-256-ctr', Buffer.alloc(32, seed), Buffer.alloc(16)).update(Buffer.alloc(length)));
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const data = noise(1, 20e6);

async function chunksOf(blocks, key = 2) {
  const chunks = [];
  for await (const chunk of createChunker(noise(key, 1024))(blocks)) chunks.push(chunk.slice());
  return chunks;
}

it('cuts in the same places however the bytes arrive, and loses none', async () => {
  const whole = await chunksOf([data]);
  expect(hashOf(Buffer.concat(whole))).toBe(hashOf(data));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(data.length), { maxLength: 12 }), async (places) => {
      const ends = [...places.toSorted((a, b) => a - b), data.length];
      const chunks = await chunksOf(ends.map((end, index) => data.subarray(ends[index - 1] ?? 0, end)));
      expect(chunks.map(hashOf)).toEqual(whole.map(hashOf));
    }),
    { seed: 6, numRuns: 6 },
  );
});

it('cuts where release 0.1 did, so that new backups share its chunks', async () => {
  const chunks = await chunksOf([data.subarray(0, 6e6), new Uint8Array(9e6), data.subarray(6e6, 12e6)]);
  expect(chunks.map(({ length }) => length)).toEqual([
    1599245, 821362, 1177091, 542784, 1174579, 620555, 4194304, 4194304, 1474008, 1221436, 941439, 1742254, 912249,
    384390,
  ]);
});

it('changes only the chunks around an insertion', async () => {
  const before = new Set((await chunksOf([data])).map(hashOf));
  const after = (await chunksOf([data.subarray(0, 7e6), Uint8Array.of(1, 2, 3), data.subarray(7e6)])).map(hashOf);
  expect(after.length).toBeGreaterThan(12);
  expect(after.filter((hash) => !before.has(hash)).length).toBeLessThanOrEqual(2);
});

it('cuts elsewhere for another key, gives nothing for nothing, and bounds a run of zeros', async () => {
  const lengths = async (...args) => (await chunksOf(...args)).map(({ length }) => length);
  expect(await lengths([data], 3)).not.toEqual(await lengths([data]));
  expect([await lengths([]), await lengths([new Uint8Array()])]).toEqual([[], []]);
  expect(await lengths([new Uint8Array(2 * MAX_CHUNK_BYTES + 1)])).toEqual([MAX_CHUNK_BYTES, MAX_CHUNK_BYTES, 1]);
});
