import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { importSealingKey, open, openJson, randomBytes, seal, sealJson, utf8 } from './index.ts';

const key = await importSealingKey(randomBytes(32), 7);
const associatedData = ['record', 'vault', 'id', 5];
const envelope = await seal(key, associatedData, utf8('secret'));
const failureOf = (opening) =>
  opening.then(
    () => 'opened',
    ({ code }) => code,
  );

it('gives back any bytes', async () => {
  const roundTrip = fc.asyncProperty(fc.uint8Array({ maxLength: 5000, size: 'max' }), async (bytes) => {
    expect(await open([key], associatedData, await seal(key, associatedData, bytes))).toEqual(bytes);
  });
  await fc.assert(roundTrip, { seed: 1 });
});

it('never seals the same way twice', async () => {
  const again = await seal(key, associatedData, utf8('secret'));
  for (const [start, end] of [
    [6, 18],
    [18, 66],
    [66, 78],
    [78, 110],
  ])
    expect(again.slice(start, end)).not.toEqual(envelope.slice(start, end));
});

it('refuses a change to any byte, and says which kind of fault it is', async () => {
  for (let at = 0; at < envelope.length; at++) {
    const expected = ['unknown-format', 'unknown-suite'][at] ?? (at < 6 ? 'unknown-key' : 'damaged');
    expect(await failureOf(open([key], associatedData, envelope.with(at, envelope[at] ^ 2)))).toBe(expected);
  }
});

it('refuses every shorter length, and another key', async () => {
  for (let length = 0; length < envelope.length; length++)
    expect(await failureOf(open([key], associatedData, envelope.slice(0, length)))).toBe('damaged');
  expect(await failureOf(open([await importSealingKey(randomBytes(32), 7)], associatedData, envelope))).toBe('damaged');
});

it.each([
  [['head', 'vault', 'id', 5]],
  [['record', 'other', 'id', 5]],
  [['record', 'vault', 'other', 5]],
  [['record', 'vault', 'id', 6]],
  [['record', 'vault', 'id', '5']],
  [['record', 'vaulti', 'd', 5]],
])('does not open as %j', async (other) => {
  expect(await failureOf(open([key], other, envelope))).toBe('damaged');
});

it('shows only a size bucket, and keeps to a limit', async () => {
  const sizeFor = async (length) =>
    (await seal(key, associatedData, new Uint8Array(length), { smallestBucket: 512, maxBytes: 8000 })).length - 94;
  const lengths = [0, 508, 509, 2044, 2045, 5000, 7902];
  expect(await Promise.all(lengths.map(sizeFor))).toEqual([512, 512, 768, 2048, 2560, 5120, 7906]);
  expect(await failureOf(sizeFor(7903))).toBe('too-large');
});

it('keeps JSON fields that it does not know, and never quotes what it cannot read', async () => {
  const [schema, value] = [z.object({ known: z.int() }), { known: 1, later: { deep: ['\ud800'] } }];
  expect(await openJson([key], associatedData, await sealJson(key, associatedData, value), schema)).toEqual(value);
  await expect(openJson([key], associatedData, envelope, schema)).rejects.toMatchObject({
    code: 'unknown-format',
    message: expect.not.stringContaining('secret'),
  });
});
