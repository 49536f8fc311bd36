/** The device's side of a scan, for the browser and the command alike. */
import type { Api } from '../client.ts';
import { hasCode } from '../errors.ts';
import { type BatchedFile, SCAN_LIMITS, shortenPath, type UnsentReason } from './batch.ts';
import { antivirusRoutes, type FileVerdict, type NewScan, type VirusScan } from './routes.ts';
import { patiently, sendBatch } from './send-batch.ts';

const BATCH_BYTES = 4 * 1024 * 1024;
/** The basic checks spend milliseconds on each file, and a batch must be answered in time. */
const BATCH_FILES = { clamav: SCAN_LIMITS.batchFiles, basic: 16 };
const LANES = 4;
/** Only so many lanes take files that are larger than a batch, which bounds memory at both ends. */
const WIDE_LANES = 2;
const HEARTBEAT_MS = 10_000;
const FAREWELL_MS = 5000;

export interface FileToScan {
  path: string;
  size: number;
  /** Set where it is known beforehand that the file cannot be sent. */
  reason?: UnsentReason;
}

export interface ScanJob<File extends FileToScan> extends Omit<NewScan, 'filesTotal'> {
  files: readonly File[];
  read: (file: File) => Promise<Uint8Array | UnsentReason>;
  signal: AbortSignal;
  onStart: (scan: VirusScan) => void;
  onVerdicts: (results: { file: File; result: FileVerdict }[]) => void;
}

interface Batch<File> {
  first: number;
  files: File[];
  bytes: number;
}

/** How much of a file will be sent. */
export const bytesToSend = ({ size, reason }: FileToScan) => (reason || size > SCAN_LIMITS.fileBytes ? 0 : size);

function intoBatches<File extends FileToScan>(files: readonly File[], most: number): Batch<File>[] {
  const batches: Batch<File>[] = [];
  for (const [index, file] of files.entries()) {
    const [last, bytes] = [batches.at(-1), bytesToSend(file)];
    if (last && last.files.length < most && last.bytes + bytes <= BATCH_BYTES) {
      last.files.push(file);
      last.bytes += bytes;
    } else batches.push({ first: index, files: [file], bytes });
  }
  return batches;
}

async function readBatch<File extends FileToScan>({ read }: ScanJob<File>, files: File[]): Promise<BatchedFile[]> {
  const batch: BatchedFile[] = [];
  let room = SCAN_LIMITS.fileBytes;
  for (const file of files) {
    let contents =
      file.reason ??
      (file.size > SCAN_LIMITS.fileBytes ? 'too-large' : undefined) ??
      (await read(file).catch(() => 'unreadable' as const));
    if (typeof contents !== 'string') {
      // It may have grown since it was listed.
      if (contents.length > room) contents = 'too-large';
      else room -= contents.length;
    }
    batch.push({ path: file.path, contents });
  }
  return batch;
}

/**
 * Resolves to the scan once it is completed, or has been cancelled from here or from elsewhere. If it cannot go on,
 * it is marked as failed and this rejects.
 */
export async function runScan<File extends FileToScan>(api: Api, job: ScanJob<File>): Promise<VirusScan> {
  const { scanType, source, target, filesLeftOut, files } = job;
  const body = { scanType, source, target: shortenPath(target), filesLeftOut, filesTotal: files.length };
  const started = await api(antivirusRoutes.startVirusScan, { body });
  job.onStart(started);

  const params = { id: started.id };
  const stopping = new AbortController();
  const signal = AbortSignal.any([job.signal, stopping.signal]);
  const end = (status: 'completed' | 'cancelled' | 'failed') =>
    api(antivirusRoutes.endVirusScan, {
      params,
      body: { status },
      signal: status === 'completed' ? signal : AbortSignal.timeout(FAREWELL_MS),
    });
  // One that is lost does no harm, since the batches notice an outage too.
  const beat = () => void api(antivirusRoutes.continueVirusScan, { params, signal }).catch(() => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);

  const batches = intoBatches(files, BATCH_FILES[started.engine.kind]).reverse();
  const large = batches.filter(({ bytes }) => bytes > BATCH_BYTES);
  const small = batches.filter(({ bytes }) => bytes <= BATCH_BYTES);
  async function lane(number: number): Promise<void> {
    const take = () => (number < WIDE_LANES ? large.pop() : undefined) ?? small.pop();
    for (let batch = take(); batch; batch = take()) {
      const verdicts = await sendBatch({ api, ...params, signal }, batch.first, await readBatch(job, batch.files));
      job.onVerdicts(batch.files.flatMap((file, index) => (verdicts[index] ? { file, result: verdicts[index] } : [])));
    }
  }

  try {
    await Promise.all(Array.from({ length: LANES }, (_, number) => lane(number)));
    return await patiently(() => end('completed'), signal);
  } catch (error) {
    stopping.abort();
    const ended = await end(job.signal.aborted ? 'cancelled' : 'failed').catch(() => undefined);
    if (ended && (job.signal.aborted || hasCode(error, 'conflict')) && ended.status !== 'failed') return ended;
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
