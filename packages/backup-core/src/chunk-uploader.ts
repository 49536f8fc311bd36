import { type Api, BACKUP_LIMITS, backupRoutes, HoldfastError } from '@holdfast/contracts';
import { type Bytes, concat } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';
import pLimit from 'p-limit';
import { type Codec, pack } from './compression.ts';
import { writeChunks } from './frames.ts';
import { pageAssociatedData } from './listing.ts';

const BATCH_BYTES = 8 * 1024 * 1024;
const BATCH_CHUNKS = 1000;
const UPLOAD_CONCURRENCY = 2;
const SEAL_CONCURRENCY = 8;

type Purpose = 'contents' | 'listing';
type Batch = Map<string, { purpose: Purpose; bytes: Bytes }>;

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
  readonly #limit = pLimit(SEAL_CONCURRENCY);
  #batch: Batch = new Map();
  #batchBytes = 0;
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

  /** Resolves to the chunk's id. It is stored once `finish` resolves. */
  async add(purpose: Purpose, bytes: Bytes): Promise<string> {
    const id = this.#idPrefix + (await this.#options.keys.idOf(purpose, bytes)).slice(this.#idPrefix.length);
    if (this.#batch.has(id) || [...this.#sending.values()].some((batch) => batch.has(id))) return id;
    this.#batch.set(id, { purpose, bytes });
    this.#batchBytes += bytes.length;
    if (this.#batchBytes >= BATCH_BYTES || this.#batch.size >= BATCH_CHUNKS) await this.#dispatch();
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

  async #dispatch(): Promise<void> {
    const batch = this.#batch;
    this.#batch = new Map();
    this.#batchBytes = 0;
    // A batch that fails stays in the map, so the next wait throws its error.
    while (this.#sending.size >= UPLOAD_CONCURRENCY) await Promise.race(this.#sending.keys());
    const sent: Promise<void> = this.#send(batch).then(() => void this.#sending.delete(sent));
    sent.catch(() => undefined);
    this.#sending.set(sent, batch);
  }

  async #send(batch: Batch): Promise<void> {
    const { api, keys, codec, signal } = this.#options;
    const missing = await this.claim([...batch.keys()]);
    const wanted = [...batch].filter(([id]) => missing.has(id));
    if (wanted.length === 0) return;
    const bytes = writeChunks(
      await this.#limit.map(wanted, async ([id, chunk]) => {
        const packed = await pack(codec, chunk.bytes);
        // Only its id is needed from here on.
        chunk.bytes = new Uint8Array();
        return {
          id,
          bytes: await (chunk.purpose === 'listing'
            ? keys.sealListing(pageAssociatedData(id), concat(packed))
            : keys.sealContents(id, packed)),
        };
      }),
    );
    await api(backupRoutes.uploadChunks, { params: this.#params, bytes, signal });
    this.sentBytes += bytes.length;
    this.#unconfirmed.push(...missing);
    await this.#confirm();
  }

  async #confirm(): Promise<void> {
    while (this.#unconfirmed.length > BACKUP_LIMITS.idsAtOnce) {
      if ((await this.claim(this.#unconfirmed.splice(0, BACKUP_LIMITS.idsAtOnce))).size > 0)
        throw new HoldfastError('chunks-lost', 'The server has lost part of this backup. Run it again.');
    }
  }
}
