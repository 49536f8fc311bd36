import { HoldfastError } from '@holdfast/contracts';
import { utf8 } from '@holdfast/crypto';
import { itemSchema } from '@holdfast/vault-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { portableItem } from '../testing/arbitrary-items.ts';
import { document, entry, passphrase, version3, version4 } from '../testing/keepass-files.ts';
import { documentXml } from './keepass/write-kdbx.ts';
import { readExport } from './read.ts';
import { writeExport } from './write.ts';

const seed = 7;
const items = fc.sample(portableItem, { seed, numRuns: 4 });
const xml = document(
  entry({ Title: 'A', Password: 'a&amp;b', 'TOTP Seed': 'GEZDGNBV', 'TOTP Settings': '30;6' }) +
    `<Group><Name>G</Name>${entry({ Password: '{REF:P@T:A}' }, `<History>${entry({ Notes: 'n' })}</History>`)}</Group>`,
);
const REFUSALS = [
  'wrong-passphrase',
  'unreadable-file',
  'too-costly',
  'file-too-large',
  'needs-mapping',
  'needs-encoding',
];

const inserted = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.constantFrom('<', '</Entry>', '<Entry/>', '&#0;', '&#x110000;', '<!--', '<![CDATA[', '"', ' a:b="c"').map(utf8),
);
const edits = fc.array(
  fc.record({ at: fc.noBias(fc.nat()), removed: fc.constantFrom(undefined, undefined, 0, 1, 40, 1e6), inserted }),
  { minLength: 1, maxLength: 3 },
);

function mutate(original, changes) {
  const bytes = [...original];
  for (const change of changes)
    bytes.splice(change.at % (bytes.length || 1), change.removed ?? change.inserted.length, ...change.inserted);
  return Uint8Array.from(bytes);
}

/** The entries, which are valid, or undefined after a refusal. */
async function outcome(bytes) {
  const result = await readExport(bytes, { passphrase }).catch((error) => error);
  if (result instanceof Error) {
    expect(result).toBeInstanceOf(HoldfastError);
    expect(REFUSALS).toContain(result.code);
    return undefined;
  }
  for (const { item } of result.entries) expect(itemSchema.safeParse(item).error).toBeUndefined();
  return result.entries;
}

const forEdits = (numRuns, check) => fc.assert(fc.asyncProperty(edits, check), { seed, numRuns, endOnFailure: true });

describe('a mutated file', () => {
  it.each([
    ['KDBX 4', 400, () => version4((mask) => documentXml(items, mask))],
    ['KDBX 3.1', 400, () => version3(xml)],
    ['Holdfast', 6, async () => (await writeExport('holdfast', items, passphrase)).bytes],
  ])('in %s is refused, or gives what it held', async (_name, runs, make) => {
    const bytes = await make();
    const original = await outcome(bytes);
    expect(original.length).toBeGreaterThan(1);
    await forEdits(runs, async (changes) => {
      expect([undefined, original]).toContainEqual(await outcome(mutate(bytes, changes)));
    });
  });

  it.each([
    ['KeePass XML', 1500, (changes) => mutate(utf8(xml), changes)],
    [
      'the XML inside KDBX',
      300,
      (changes) => version4((mask) => new TextDecoder().decode(mutate(utf8(documentXml(items, mask)), changes))),
    ],
    ['Holdfast’s CSV', 300, async (changes) => mutate((await writeExport('csv', items)).bytes, changes)],
  ])('in %s is refused, or gives valid items', async (_name, runs, make) => {
    const seen = new Set();
    await forEdits(runs, async (changes) => {
      seen.add((await outcome(await make(changes))) ? 'read' : 'refused');
    });
    expect([...seen].sort()).toEqual(['read', 'refused']);
  });
});
