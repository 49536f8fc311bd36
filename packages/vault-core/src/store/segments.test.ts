import { importVaultKeys } from '@holdfast/crypto';
import { afterEach, expect, it, vi } from 'vitest';
import frozen from '../../testing/vault-1.json' with { type: 'json' };
import { sealRecord } from '../records/sealing.ts';
import { openSegments, sealSegments } from './segments.ts';

const keys = await importVaultKeys(frozen.keyring);
const record = (name, id = crypto.randomUUID(), revision = 1) => sealRecord(keys, id, revision, { kind: 'note', name });
const byId = (records) => new Map(records.map((each) => [each.sealed.id, each]));
const segmentOf = async (records) => structuredClone((await sealSegments(keys, byId(records), 0))[0][1]);
const many = (label) => Promise.all(Array.from({ length: 60 }, (_, index) => record(`${label} ${index}`)));
const records = await many('Secret');

afterEach(() => vi.restoreAllMocks());

it('opens a large segment with one decryption, and keeps no text in the clear', async () => {
  const segment = await segmentOf(records);
  const decrypt = vi.spyOn(crypto.subtle, 'decrypt');
  expect(await openSegments(keys, [segment])).toEqual(byId(records));
  expect(decrypt).toHaveBeenCalledOnce();
  expect(Buffer.from(segment.digest).includes('Secret')).toBe(false);
});

it('lets a later segment override a digest, and a digest an earlier segment', async () => {
  const other = await record('Other', records[3].sealed.id, 2);
  const [large, small] = [await segmentOf(records), await segmentOf([other])];
  expect((await openSegments(keys, [large, small])).get(other.sealed.id)).toEqual(other);
  expect((await openSegments(keys, [small, large])).get(other.sealed.id)).toEqual(records[3]);
});

it('falls back on the records when the digest is damaged, or is another segment’s', async () => {
  const segment = await segmentOf(records);
  for (const digest of [segment.digest.slice(0, -1), new Uint8Array(), (await segmentOf(await many('Else'))).digest])
    expect(await openSegments(keys, [{ ...segment, digest }])).toEqual(byId(records));
});

it('does not pass off the last good copy of a damaged record as a sound one', async () => {
  const sealed = { ...records[0].sealed, envelope: records[1].sealed.envelope };
  const opened = await openSegments(keys, [
    await segmentOf([{ ...records[0], sealed, damage: 'damaged' }, ...records.slice(1)]),
  ]);
  expect([...opened.values()]).toEqual([{ sealed, damage: 'damaged', content: undefined }, ...records.slice(1)]);
});
