/**
 * Opening a record takes two calls of WebCrypto, which for a large vault is most of a reload. So a large segment also
 * seals all its contents as one digest, bound to its records' hashes. Where that fails, each is opened.
 */
import { type Bytes, fromUtf8, open, sealJson, sha256, toBase64, utf8, type VaultKeys } from '@holdfast/crypto';
import { chunks } from '../chunks.ts';
import type { Content } from '../records/content.ts';
import { type CachedRecord, failureOf, type OpenRecord, openRecords, type Records } from '../records/sealing.ts';
import type { Segment } from './vault-store.ts';

const SEGMENT_RECORDS = 5000;
const MIN_DIGEST_RECORDS = 50;

async function placeOf(keys: VaultKeys, records: readonly CachedRecord[]) {
  const named = records.flatMap(({ id, revision, hash }) => [id, revision, hash]);
  return ['segment-digest', keys.vaultId, toBase64(await sha256(utf8(JSON.stringify(named))))] as const;
}

async function sealSegment(keys: VaultKeys, opened: readonly OpenRecord[]): Promise<Segment> {
  const records = opened.map(({ sealed }) => sealed);
  if (records.length < MIN_DIGEST_RECORDS) return records;
  const contents = opened.map(({ content, damage }) => (damage ? null : content));
  return { records, digest: await sealJson(keys.current, await placeOf(keys, records), contents) };
}

/** Numbered from `first`. */
export async function sealSegments(keys: VaultKeys, records: Records, first: number) {
  const segments: (readonly [number, Segment])[] = [];
  for (const some of chunks([...records.values()], SEGMENT_RECORDS))
    segments.push([first + segments.length, await sealSegment(keys, some)]);
  return segments;
}

async function openDigest(keys: VaultKeys, records: readonly CachedRecord[], digest: Bytes) {
  const contents = await open(keys.all, await placeOf(keys, records), digest).catch(failureOf);
  return typeof contents === 'string' ? [] : (JSON.parse(fromUtf8(contents)) as (Content | null)[]);
}

/** Where an id comes twice, the later one counts. */
export async function openSegments(keys: VaultKeys, segments: readonly Segment[]): Promise<Map<string, OpenRecord>> {
  const opened = new Map<string, OpenRecord>();
  for (const segment of segments) {
    const records = 'digest' in segment ? segment.records : segment;
    const contents = 'digest' in segment ? await openDigest(keys, records, segment.digest) : [];
    records.forEach((sealed, index) => opened.set(sealed.id, { sealed, content: contents[index] ?? undefined }));
  }
  const left = [...opened.values()].filter(({ content }) => !content).map(({ sealed }) => sealed);
  for (const [id, record] of await openRecords(keys, left, 'cache')) opened.set(id, record);
  return opened;
}
