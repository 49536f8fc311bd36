/** A folder snapshot is a sealed header and a listing, which is cut into pages that are stored like any chunk. */
import { HoldfastError, type SnapshotDetail } from '@holdfast/contracts';
import { type Bytes, CryptoError, fromBase64, fromUtf8, sha256, toBase64, utf8 } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';
import * as z from 'zod';
import { type Codec, unpack } from './compression.ts';
import { type FetchChunks, fetchInOrder } from './fetch-chunks.ts';

const MAX_PAGE_BYTES = 64 * 1024 * 1024;

const place = { path: z.string(), mtime: z.number().optional(), mode: z.int().optional() };
const entrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('file'),
    ...place,
    size: z.int(),
    chunks: z.array(z.string()),
    /** Changes whenever the file may have. Without one, the file is always read. */
    stamp: z.string().optional(),
    isNoise: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('folder'), ...place }),
  z.object({ kind: z.literal('link'), ...place, target: z.string() }),
  /** It was there, and is not in the snapshot. */
  z.object({ kind: z.literal('skipped'), ...place, reason: z.string() }),
]);
const pageSchema = z.array(entrySchema);

/** `path` has a slash between names. A byte that is not UTF-8 stands as the lone surrogate U+DC00 plus that byte. */
export type Entry = z.output<typeof entrySchema>;
export type FileEntry = Extract<Entry, { kind: 'file' }>;

const headerSchema = z.object({
  name: z.string(),
  device: z.string(),
  /** Missing until the snapshot is complete. `pages` is a hash of their ids, so that none can be swapped or dropped. */
  totals: z.object({ id: z.string(), pages: z.string(), files: z.int(), bytes: z.int(), skipped: z.int() }).optional(),
});
export type Header = z.output<typeof headerSchema>;

export type SealedSnapshot = Pick<SnapshotDetail, 'id' | 'source' | 'header' | 'pages'>;
type Opener = Pick<BackupWriter, 'openListing'>;

export interface ListingSource {
  keys: Opener;
  codec: Codec;
  fetch: FetchChunks;
}

export const pagePlace = (id: string) => ['backup-listing', id] as const;
const headerPlace = (source: string) => ['backup-header', source] as const;
export const hashPages = async (pages: readonly string[]) => toBase64(await sha256(utf8(pages.join())));

/** The order of a listing: a folder, then all that is in it, with names by code unit. */
export function comparePaths(a: string, b: string): number {
  if (a === b) return 0;
  return a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1;
}

function parse<S extends z.ZodType>(schema: S, bytes: Bytes): z.output<S> {
  try {
    return schema.parse(JSON.parse(fromUtf8(bytes)));
  } catch {
    throw new CryptoError('unknown-format');
  }
}

/** Resolves to undefined where the bytes do not open. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof CryptoError)) throw error;
  return undefined;
}

export async function sealHeader(keys: BackupWriter, source: string, header: Header): Promise<string> {
  return toBase64(await keys.sealListing(headerPlace(source), utf8(JSON.stringify(header))));
}

export async function openHeader(
  keys: Opener,
  { source, header }: Omit<SealedSnapshot, 'pages'>,
): Promise<Header | undefined> {
  try {
    return parse(headerSchema, await keys.openListing(headerPlace(source), fromBase64(header ?? '')));
  } catch {
    return undefined;
  }
}

/** Each page's entries in turn, or undefined for a page that is damaged. */
export async function* readPages(
  { keys, codec, fetch }: ListingSource,
  snapshot: SealedSnapshot,
): AsyncGenerator<Entry[] | undefined> {
  const totals = (await openHeader(keys, snapshot))?.totals;
  if (totals?.id !== snapshot.id || totals.pages !== (await hashPages(snapshot.pages)))
    throw new HoldfastError(
      'snapshot-damaged',
      'This snapshot does not match its sealed header, so it was not opened.',
    );
  const open = async (id: string, sealed: Bytes) =>
    parse(pageSchema, await unpack(codec, await keys.openListing(pagePlace(id), sealed), MAX_PAGE_BYTES));
  for await (const { id, bytes } of fetchInOrder(fetch, snapshot.pages))
    yield await open(id, bytes).catch(unlessDamaged);
}
