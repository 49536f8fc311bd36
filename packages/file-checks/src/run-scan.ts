/** The device's side of a scan, for the browser and the command alike. */
import {
  antivirusRoutes,
  type Api,
  type FileStamp,
  type FileVerdict,
  hasCode,
  LIMITS,
  type NewScan,
  SCAN_LIMITS,
  type UnreadReason,
  type VirusScan,
} from '@holdfast/contracts';
import { openChecker } from './checker.ts';
import { checkOnDevice, type ReadFile, sendToClamav } from './scan-batch.ts';
import { withRetries } from './retry.ts';
import { truncatePath } from './report/paths.ts';
import { stampOf } from './report/results.ts';
import type { Threads } from './thread.ts';

const BATCH_BYTES = 4 * 1024 * 1024;
const ENGINES = {
  basic: { judge: checkOnDevice, batchFiles: SCAN_LIMITS.batchResults },
  clamav: { judge: sendToClamav, batchFiles: SCAN_LIMITS.batchFiles },
};
const CONCURRENCY = 4;
/** Files larger than a batch are sent only two at a time, which bounds memory at both ends. Those past this size go alone. */
const MAX_CONCURRENT_FILE_BYTES = (LIMITS.userUploadBytes - CONCURRENCY * BATCH_BYTES) / 2;
const HEARTBEAT_MS = 10_000;
const FINAL_REQUEST_TIMEOUT_MS = 5000;

export interface FileToScan extends FileStamp {
  path: string;
  size: number;
  /** Set where it is known beforehand that the file cannot be read. */
  reason?: UnreadReason;
}

export interface ScanJob<File extends FileToScan> extends Omit<NewScan, 'filesTotal'> {
  files: readonly File[];
  read: (file: File) => Promise<Uint8Array<ArrayBuffer> | UnreadReason>;
  /** For a device that knows some of Holdfast's own files by more than the signs in their contents. */
  isPrivate?: (file: File, contents: Uint8Array) => boolean;
  threads: Threads;
  signal: AbortSignal;
  onStart: (scan: VirusScan) => void;
  onVerdicts: (results: { file: File; result: FileVerdict }[]) => void;
}

interface Batch<File> {
  first: number;
  files: File[];
  bytes: number;
}

/** How much of a file will be read. */
export const bytesToRead = ({ size, reason }: FileToScan) => (reason || size > SCAN_LIMITS.fileBytes ? 0 : size);

function splitIntoBatches<File extends FileToScan>(files: readonly File[], max: number): Batch<File>[] {
  const batches: Batch<File>[] = [];
  for (const [index, file] of files.entries()) {
    const [last, bytes] = [batches.at(-1), bytesToRead(file)];
    if (last && last.files.length < max && last.bytes + bytes <= BATCH_BYTES) {
      last.files.push(file);
      last.bytes += bytes;
    } else batches.push({ first: index, files: [file], bytes });
  }
  return batches;
}

async function readBatch<File extends FileToScan>(job: ScanJob<File>, files: File[]): Promise<ReadFile[]> {
  const batch: ReadFile[] = [];
  let budget = SCAN_LIMITS.fileBytes;
  for (const file of files) {
    const { path } = file;
    const contents =
      file.reason ??
      (file.size > SCAN_LIMITS.fileBytes ? 'too-large' : undefined) ??
      (await job.read(file).catch(() => 'unreadable' as const));
    if (typeof contents === 'string') batch.push({ path, reason: contents });
    // It may have grown since it was listed.
    else if (contents.length > budget) batch.push({ path, reason: 'too-large' });
    else {
      budget -= contents.length;
      batch.push({ ...stampOf(file), path, contents, isPrivate: job.isPrivate?.(file, contents) ?? false });
    }
  }
  return batch;
}

/**
 * Resolves to the scan once it is completed, or has been cancelled from here or from elsewhere. If it cannot go on,
 * it is marked as failed and this rejects.
 */
export async function runScan<File extends FileToScan>(api: Api, job: ScanJob<File>): Promise<VirusScan> {
  const { scanType, source, computerId, engine, target, filesLeftOut, files } = job;
  // The user's choice alone decides whether files are uploaded, and never anything that the server says.
  const { judge, batchFiles } = ENGINES[engine];
  const added = engine === 'basic' ? await api(antivirusRoutes.getScanRules, {}) : null;
  const body = {
    scanType,
    source,
    computerId,
    engine,
    target: truncatePath(target),
    filesLeftOut,
    filesTotal: files.length,
  };
  const started = await api(antivirusRoutes.startVirusScan, { body });
  job.onStart(started);

  const params = { id: started.id };
  const stopping = new AbortController();
  const signal = AbortSignal.any([job.signal, stopping.signal]);
  const checker = openChecker(job.threads, added);
  signal.addEventListener('abort', checker.close);
  const end = (status: 'completed' | 'cancelled' | 'failed') =>
    api(antivirusRoutes.endVirusScan, {
      params,
      body: { status },
      signal: status === 'completed' ? signal : AbortSignal.timeout(FINAL_REQUEST_TIMEOUT_MS),
    });
  // One that is lost does no harm, since the batches notice an outage too.
  const beat = () => void api(antivirusRoutes.continueVirusScan, { params, signal }).catch(() => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);

  const batches = splitIntoBatches(files, batchFiles).reverse();
  const huge = batches.filter(({ bytes }) => bytes > MAX_CONCURRENT_FILE_BYTES);
  const large = batches.filter(({ bytes }) => bytes > BATCH_BYTES && bytes <= MAX_CONCURRENT_FILE_BYTES);
  const small = batches.filter(({ bytes }) => bytes <= BATCH_BYTES);
  async function drain(...queues: Batch<File>[][]): Promise<void> {
    const take = () => queues.find(({ length }) => length > 0)?.pop();
    for (let batch = take(); batch; batch = take()) {
      const verdicts = await judge({ api, ...params, signal, checker }, batch.first, await readBatch(job, batch.files));
      job.onVerdicts(batch.files.flatMap((file, index) => (verdicts[index] ? { file, result: verdicts[index] } : [])));
    }
  }

  try {
    signal.throwIfAborted();
    await Promise.all(
      Array.from({ length: CONCURRENCY }, (_, number) => (number < 2 ? drain(large, small) : drain(small))),
    );
    await drain(huge);
    return await withRetries(() => end('completed'), signal);
  } catch (error) {
    stopping.abort();
    const ended = await end(job.signal.aborted ? 'cancelled' : 'failed').catch(() => undefined);
    if (ended && (job.signal.aborted || hasCode(error, 'conflict')) && ended.status !== 'failed') return ended;
    throw error;
  } finally {
    clearInterval(heartbeat);
    checker.close();
  }
}
