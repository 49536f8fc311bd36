/** The two ways to get verdicts on a batch of files. */
import {
  antivirusRoutes,
  type Api,
  type FileStamp,
  type FileVerdict,
  HoldfastError,
  type UnreadReason,
} from '@holdfast/contracts';
import type { Checker } from './checker.ts';
import { isTooSlow, withRetries } from './retry.ts';
import { type BatchedFile, packScanBatch } from './report/pack-batch.ts';
import { notScanned, stampOf, toFileResult } from './report/results.ts';
import type { LoadedFile } from './thread.ts';

export type ReadFile = FileStamp & (LoadedFile | { path: string; reason: UnreadReason });

interface RunningScan {
  api: Api;
  id: string;
  signal: AbortSignal;
  checker: Checker;
}

function requireAll(verdicts: FileVerdict[], count: number): FileVerdict[] {
  if (verdicts.length === count) return verdicts;
  throw new HoldfastError('bad-answer', 'The server did not answer for every file.');
}

/** Sends only results. Of the server's answer it takes only the threats' ids, so a server cannot get a file quarantined. */
export async function checkOnDevice(scan: RunningScan, first: number, files: ReadFile[]): Promise<FileVerdict[]> {
  const { api, id, signal, checker } = scan;
  const results = await Promise.all(
    files.map(async (file) =>
      toFileResult(file, 'reason' in file ? notScanned(file.reason) : await checker.check(file)),
    ),
  );
  const request = { params: { id }, body: { first, results }, signal };
  const stored = requireAll(
    await withRetries(() => api(antivirusRoutes.reportScanResults, request), signal),
    files.length,
  );
  return results.map((result, index) => {
    const answer = stored[index];
    return result.verdict === 'threat' ? { ...result, id: answer?.verdict === 'threat' ? answer.id : null } : result;
  });
}

/** A batch that the engine cannot get through in time is halved, so that one slow file does not cost the others. */
async function upload(scan: RunningScan, first: number, files: BatchedFile[]): Promise<FileVerdict[]> {
  const { api, id, signal } = scan;
  const request = { params: { id }, bytes: packScanBatch(first, files), signal };
  try {
    return requireAll(await withRetries(() => api(antivirusRoutes.scanFiles, request), signal), files.length);
  } catch (error) {
    if (!isTooSlow(error) || files.length < 2) throw error;
    const half = Math.ceil(files.length / 2);
    return [
      ...(await upload(scan, first, files.slice(0, half))),
      ...(await upload(scan, first + half, files.slice(half))),
    ];
  }
}

/** Uploads only the files in which the device has looked for Holdfast's own, and found none. */
export async function sendToClamav(scan: RunningScan, first: number, files: ReadFile[]): Promise<FileVerdict[]> {
  const screened = files.map(async (file) => ({
    ...stampOf(file),
    path: file.path,
    contents: 'reason' in file ? file.reason : ((await scan.checker.screen(file)) ?? file.contents),
  }));
  return upload(scan, first, await Promise.all(screened));
}
