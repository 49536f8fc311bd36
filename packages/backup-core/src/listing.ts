/** A folder snapshot is a sealed header and a listing, which is cut into pages that are stored like any chunk. */
import { HoldfastError, type SnapshotDetail } from '@holdfast/contracts';
import { type Bytes, CryptoError, fromBase64, fromUtf8, sha256, toBase64, utf8 } from '@holdfast/crypto';
import type { BackupAuthor, BackupReader, BackupWriter } from '@holdfast/crypto/backup';
import * as z from 'zod';
import { type Codec, unpack } from './compression.ts';
import { type FetchChunks, fetchInOrder } from './fetch-chunks.ts';

const MAX_PAGE_BYTES = 64 * 1024 * 1024;
/** About ten million files. Another writer's listing could otherwise be made to unpack for days. */
const MAX_UNCHECKED_BYTES = 32 * MAX_PAGE_BYTES;

const entryFields = { path: z.string(), mtime: z.number().optional(), mode: z.int().optional() };
const entrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('file'),
    ...entryFields,
    size: z.int(),
    chunks: z.array(z.string()),
    /** Changes whenever the file may have. Without one, the file is always read. */
    stamp: z.string().optional(),
    isNoise: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('folder'), ...entryFields }),
  z.object({ kind: z.literal('link'), ...entryFields, target: z.string() }),
  /** It was there, and is not in the snapshot. */
  z.object({ kind: z.literal('skipped'), ...entryFields, reason: z.string() }),
]);
const pageSchema = z.array(entrySchema);

/** `path` has a slash between names. A byte that is not UTF-8 stands as the lone surrogate U+DC00 plus that byte. */
export type Entry = z.output<typeof entrySchema>;
export type FileEntry = Extract<Entry, { kind: 'file' }>;

const headerSchema = z.object({
  name: z.string(),
  device: z.string(),
  /** The folder's `mark`, so that its next backup can have the same. */
  mark: z.string().optional(),
  /** It was chosen in a way that shows no empty folders. */
  isFilesOnly: z.boolean().optional(),
  /** Missing until the snapshot is complete. `pages` is a hash of their ids, so that none can be swapped or dropped. */
  totals: z.object({ id: z.string(), pages: z.string(), files: z.int(), bytes: z.int(), skipped: z.int() }).optional(),
  /** Comes with `totals`, except from release 0.1. Any writer can seal a header, but only one can make this `mac`. */
  writer: z.object({ wrappedSecret: z.string(), mac: z.string() }).optional(),
});
export type Header = z.output<typeof headerSchema>;

export type SealedSnapshot = Pick<SnapshotDetail, 'id' | 'source' | 'header' | 'pages'>;
type ListingOpener = Pick<BackupWriter, 'openListing'>;
type IdVerifier = Pick<BackupAuthor, 'isIdOf'>;

export interface ListingSource<Keys = BackupReader> {
  keys: Keys;
  codec: Codec;
  fetch: FetchChunks;
}

export const pageAssociatedData = (id: string) => ['backup-listing', id] as const;
const headerAssociatedData = (source: string) => ['backup-header', source] as const;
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
export function ignoreCryptoError(error: unknown): undefined {
  if (!(error instanceof CryptoError)) throw error;
  return undefined;
}

const macInput = (source: string, { name, device, totals }: Header) =>
  utf8(
    JSON.stringify([source, name, device, totals?.id, totals?.pages, totals?.files, totals?.bytes, totals?.skipped]),
  );

export async function sealHeader(keys: BackupWriter, source: string, header: Header): Promise<string> {
  const writer = header.totals && {
    wrappedSecret: keys.wrappedSecret,
    mac: await keys.idOf('header', macInput(source, header)),
  };
  return toBase64(await keys.sealListing(headerAssociatedData(source), utf8(JSON.stringify({ ...header, writer }))));
}

export async function openHeader(
  keys: ListingOpener,
  { source, header }: Omit<SealedSnapshot, 'pages'>,
): Promise<Header | undefined> {
  try {
    return parse(headerSchema, await keys.openListing(headerAssociatedData(source), fromBase64(header ?? '')));
  } catch {
    return undefined;
  }
}

const mismatch = () =>
  new HoldfastError('snapshot-damaged', 'This snapshot does not match its sealed header, so it was not opened.');

async function matchingHeader(keys: ListingOpener, snapshot: SealedSnapshot): Promise<Header | undefined> {
  const header = await openHeader(keys, snapshot);
  const { id, pages } = header?.totals ?? {};
  return id === snapshot.id && pages === (await hashPages(snapshot.pages)) ? header : undefined;
}

const hasMacOf = async (author: IdVerifier, source: string, header: Header | undefined) =>
  header?.writer !== undefined && (await author.isIdOf(header.writer.mac, 'header', macInput(source, header)));

/** Whether this very writer made the snapshot, whatever the server says. */
export const isOwn = async (keys: BackupWriter, snapshot: SealedSnapshot) =>
  hasMacOf(keys, snapshot.source, await matchingHeader(keys, snapshot));

/** What checks the pages and chunks of this snapshot, and of no other writer's. */
export async function authorOf(keys: BackupReader, snapshot: SealedSnapshot): Promise<BackupAuthor> {
  const header = await matchingHeader(keys, snapshot);
  if (!header) throw mismatch();
  const { writer } = header;
  const open = async () => keys.author(writer && fromBase64(writer.wrappedSecret));
  const author = await open().catch(() => undefined);
  if (!author || (writer && !(await hasMacOf(author, snapshot.source, header)))) throw mismatch();
  return author;
}

/** Each page's entries in order, or undefined for a page that is damaged. With no `author`, any writer may have made them. */
export async function* readPagesBy(
  author: IdVerifier | undefined,
  { keys, codec, fetch }: ListingSource<ListingOpener>,
  snapshot: SealedSnapshot,
): AsyncGenerator<Entry[] | undefined> {
  if (!(await matchingHeader(keys, snapshot))) throw mismatch();
  let bytesLeft = author ? Infinity : MAX_UNCHECKED_BYTES;
  async function open(id: string, sealed: Bytes) {
    const packed = await keys.openListing(pageAssociatedData(id), sealed);
    // One that fails to unpack may have taken this much.
    bytesLeft -= MAX_PAGE_BYTES;
    const page = await unpack(codec, packed, MAX_PAGE_BYTES);
    bytesLeft += MAX_PAGE_BYTES - page.length;
    return !author || (await author.isIdOf(id, 'listing', page)) ? parse(pageSchema, page) : undefined;
  }
  for await (const { id, bytes } of fetchInOrder(fetch, snapshot.pages)) {
    if (bytesLeft <= 0)
      throw new HoldfastError('snapshot-damaged', 'This snapshot’s list of files is too large to read.');
    yield await open(id, bytes).catch(ignoreCryptoError);
  }
}

export async function* readPages(source: ListingSource, snapshot: SealedSnapshot): AsyncGenerator<Entry[] | undefined> {
  yield* readPagesBy(await authorOf(source.keys, snapshot), source, snapshot);
}
