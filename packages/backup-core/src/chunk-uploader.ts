import { type Api, BACKUP_LIMITS, backupRoutes, HoldfastError } from '@holdfast/contracts';
import { type Bytes, concat } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';
import pLimit from 'p-limit';
import { type ByteBuffer, createBufferPool } from './byte-buffer.ts';
import { MAX_CHUNK_BYTES } from './chunker.ts';
import { type Codec, packEach } from './compression.ts';
import { chunkFrameParts } from './frames.ts';
import { pageAssociatedData } from './listing.ts';

const BATCH_BYTES = 8 * 1024 * 1024;
const BATCH_CHUNKS = 1000;
/** A batch at its fullest, with room for padding and frames. */
const BUFFER_BYTES = BATCH_BYTES + MAX_CHUNK_BYTES + 1024 * 1024;
/** Any more could pass the gateway's limit on one user's bodies. */
const UPLOAD_CONCURRENCY = 2;
/** One more, to be compressed and sealed meanwhile. */
const BATCH_CONCURRENCY = UPLOAD_CONCURRENCY + 1;
const SEAL_CONCURRENCY = 8;

type Purpose = 'contents' | 'listing';

interface PlainChunk {
  id: string;
  purpose: Purpose;
  bytes: Bytes;
}

interface Batch {
  chunks: Map<string, PlainChunk>;
  /** Holds the chunks' bytes until they are sealed. */
  buffer: ByteBuffer;
}

interface Upload {
  ids: string[];
  frames: ByteBuffer;
}

export interface UploaderOptions {
  api: Api;
  keys: BackupWriter;
  codec: Codec;
  signal?: AbortSignal;
}

/** Sends the chunks that the server lacks, a batch at a time, and makes its caller wait rather than hold more. */
export class ChunkUploader {
  sentBytes = 0;
  readonly #options: UploaderOptions;
  readonly #params: { id: string };
  readonly #idPrefix: string;
  readonly #sending = new Map<Promise<void>, Batch>();
  readonly #uploads = pLimit(UPLOAD_CONCURRENCY);
  readonly #plainBuffers = createBufferPool(BUFFER_BYTES);
  /** Never used for plaintext: over HTTP/2, a server that answers early can go on reading a body's memory. */
  readonly #bodyBuffers = createBufferPool(BUFFER_BYTES);
  #batch = this.#newBatch();
  #failure: { error: unknown } | undefined;
  #unconfirmed: string[] = [];

  constructor(options: UploaderOptions, snapshotId: string, idPrefix: string) {
    this.#options = options;
    this.#params = { id: snapshotId };
    this.#idPrefix = idPrefix;
  }

  /** Lists stored chunks as part of this snapshot. Resolves to those that are not stored after all. */
  async claim(ids: readonly string[]): Promise<Set<string>> {
    const { api, signal } = this.#options;
    const [distinct, missing] = [[...new Set(ids)], new Set<string>()];
    while (distinct.length > 0) {
      const body = { ids: distinct.splice(0, BACKUP_LIMITS.idsAtOnce) };
      for (const id of (await api(backupRoutes.claimChunks, { params: this.#params, body, signal })).missing)
        missing.add(id);
    }
    return missing;
  }

  /** Resolves to the chunk's id. It is stored once `finish` resolves. Wait for one call before making the next. */
  async add(purpose: Purpose, bytes: Bytes): Promise<string> {
    const id = this.#idPrefix + (await this.#options.keys.idOf(purpose, bytes)).slice(this.#idPrefix.length);
    const { chunks, buffer } = this.#batch;
    if (chunks.has(id) || [...this.#sending.values()].some((batch) => batch.chunks.has(id))) return id;
    chunks.set(id, { id, purpose, bytes: buffer.append(bytes) });
    if (buffer.length >= BATCH_BYTES || chunks.size >= BATCH_CHUNKS) await this.#dispatch();
    return id;
  }

  /** Resolves to the last of the ids that were uploaded, for the commit to list. */
  async finish(): Promise<string[]> {
    await this.#dispatch();
    await Promise.all(this.#sending.keys());
    await this.#confirm();
    return this.#unconfirmed;
  }

  /** Resolves once no upload is in flight, whether they succeed or fail. */
  async waitUntilIdle(): Promise<void> {
    await Promise.allSettled(this.#sending.keys());
  }

  #newBatch(): Batch {
    return { chunks: new Map(), buffer: this.#plainBuffers.take() };
  }

  async #dispatch(): Promise<void> {
    // A batch that fails stays in the map, so the next wait throws its error.
    while (this.#sending.size >= BATCH_CONCURRENCY) await Promise.race(this.#sending.keys());
    const batch = this.#batch;
    this.#batch = this.#newBatch();
    const sent: Promise<void> = this.#send(batch).then(() => void this.#sending.delete(sent));
    sent.catch(() => undefined);
    this.#sending.set(sent, batch);
  }

  async #send(batch: Batch): Promise<void> {
    const preparing = this.#prepare(batch);
    // It takes its place in the queue at once, so that batches go in order.
    await Promise.all([preparing, this.#uploads(async () => this.#upload(await preparing))]);
    await this.#confirm();
  }

  /** Seals the chunks that the server lacks. */
  async #prepare({ chunks, buffer }: Batch): Promise<Upload> {
    const missing = await this.claim([...chunks.keys()]);
    const wanted = [...chunks.values()].filter(({ id }) => missing.has(id));
    const frames = await this.#seal(wanted);
    this.#plainBuffers.release(buffer);
    return { ids: wanted.map(({ id }) => id), frames };
  }

  async #seal(chunks: readonly PlainChunk[]): Promise<ByteBuffer> {
    const { keys, codec } = this.#options;
    const waiting = await packEach(codec, chunks);
    const frames = this.#bodyBuffers.take();
    while (waiting.length > 0) {
      const sealing = waiting
        .splice(0, SEAL_CONCURRENCY)
        .map(async ({ id, purpose, packed }) =>
          chunkFrameParts(
            id,
            purpose === 'listing'
              ? [await keys.sealListing(pageAssociatedData(id), concat(packed))]
              : await keys.sealContents(id, packed),
          ),
        );
      for (const parts of await Promise.all(sealing)) for (const part of parts) frames.append(part);
    }
    return frames;
  }

  async #upload({ ids, frames }: Upload): Promise<void> {
    const { api, signal } = this.#options;
    // The backup has failed, and an upload that waited its turn would only put off saying so.
    if (this.#failure) throw this.#failure.error;
    try {
      if (ids.length > 0) await api(backupRoutes.uploadChunks, { params: this.#params, bytes: frames.bytes, signal });
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
    this.sentBytes += frames.length;
    this.#unconfirmed.push(...ids);
    // Not after a failure, when the request may still be reading it.
    this.#bodyBuffers.release(frames);
  }

  async #confirm(): Promise<void> {
    while (this.#unconfirmed.length > BACKUP_LIMITS.idsAtOnce) {
      if ((await this.claim(this.#unconfirmed.splice(0, BACKUP_LIMITS.idsAtOnce))).size > 0)
        throw new HoldfastError('chunks-lost', 'The server has lost part of this backup. Run it again.');
    }
  }
}
