import { setMaxListeners } from 'node:events';
import { ApiError, type FileResult, type ScanManifest } from '@holdfast/contracts';
import { type FileOutcome, notScanned, toFileResult } from '@holdfast/file-checks/report';
import { durationMetric } from '@holdfast/service-kit';
import pLimit from 'p-limit';
import type { Engine } from '../engines/engine.ts';
import type { BatchReader } from './read-batch.ts';

/** From the last byte. The gateway waits 30 seconds. */
const DEADLINE_MS = 25_000;
/** Few, so that the engine's queue alternates between batches, and so between users. */
const FILES_AT_ONCE = 3;

const timeScan = durationMetric('holdfast_file_scan_seconds', 'How long the engine took over a file', ['engine']);

async function scanFile(engine: Engine, contents: Buffer, signal: AbortSignal): Promise<FileOutcome> {
  if (contents.length === 0) return { verdict: 'clean' };
  const began = performance.now();
  const outcome = await engine.scan(contents, signal);
  timeScan({ engine: 'clamav' }, performance.now() - began);
  if (outcome.verdict !== 'threat') return outcome;
  return { ...outcome, fileHash: Buffer.from(await crypto.subtle.digest('SHA-256', contents)).toString('hex') };
}

/** Scans each file as soon as it has arrived. `gone` is aborted when nobody waits for the answer. */
export async function scanBatch(
  engine: Engine,
  { files }: ScanManifest,
  reader: BatchReader,
  gone: AbortSignal,
): Promise<FileResult[]> {
  const ending = new AbortController();
  const signal = AbortSignal.any([gone, ending.signal]);
  setMaxListeners(0, signal);
  const limit = pLimit(FILES_AT_ONCE);
  const work: Promise<FileResult>[] = [];
  let timer: NodeJS.Timeout | undefined;
  try {
    for (const file of files) {
      const contents = 'size' in file ? await reader.take(file.size) : file.reason;
      const scanned = limit(async () =>
        toFileResult(
          file,
          typeof contents === 'string' ? notScanned(contents) : await scanFile(engine, contents, signal),
        ),
      );
      // A failure is met below, once the body has been read.
      scanned.catch(() => undefined);
      work.push(scanned);
    }
    await reader.requireEnd();
    const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, DEADLINE_MS, null)));
    const results = await Promise.race([Promise.all(work), late]);
    if (results) return results;
    if (files.length === 1) return files.map((file) => toFileResult(file, notScanned('slow')));
    throw new ApiError('unavailable', 'These files took too long together. Send fewer at once.', { isTooSlow: true });
  } catch (error) {
    throw gone.aborted ? new ApiError('invalid-request', 'The request was cut off.') : error;
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}
