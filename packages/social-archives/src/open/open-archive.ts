import type { SocialPlatform } from '@holdfast/contracts';
import { streamDecoder } from '@holdfast/text';
import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { archiveErrors } from '../errors.ts';
import type { ArchiveFile } from '../evidence.ts';
import { MAX_WANTED_FILES } from '../limits.ts';
import { READERS } from '../platforms/readers.ts';
import { TIKTOK_FILE, TIKTOK_SECTIONS } from '../platforms/tiktok.ts';
import { plausibleTime } from '../times.ts';
import { startSurvey } from './survey.ts';
import { isBomb, listZip, unpack } from './zip.ts';

export interface ScanProgress {
  step: 'listing' | 'reading';
  done: number;
  total: number;
}

interface OpenedArchive {
  files: ArchiveFile[];
  /** When the zip says that those files were written. */
  writtenAt: number | null;
}

type OnProgress = (progress: ScanProgress) => void;

async function findWanted(blob: Blob, platform: SocialPlatform, onProgress: OnProgress) {
  const patterns = Object.values(READERS[platform].wanted).map(([, pattern]) => pattern);
  const survey = startSurvey(platform);
  const wanted: { path: string; entry: FileEntry }[] = [];
  const listing = listZip(blob, (done, total) => {
    onProgress({ step: 'listing', done, total });
  });
  for await (const { path, entry } of listing) {
    survey.see(path, isBomb(entry));
    if (patterns.some((pattern) => pattern.test(path))) wanted.push({ path, entry });
    if (wanted.length > MAX_WANTED_FILES) throw archiveErrors.bomb();
  }
  if (wanted.length === 0 || survey.isForeign()) throw survey.toError();
  return wanted;
}

async function openZip(blob: Blob, platform: SocialPlatform, onProgress: OnProgress): Promise<OpenedArchive> {
  const { maxBytes } = READERS[platform];
  const wanted = await findWanted(blob, platform, onProgress);
  const entries = wanted.map(({ entry }) => entry);
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (entries.some((entry) => entry.encrypted)) throw archiveErrors.encrypted();
  if (entries.some(isBomb)) throw archiveErrors.bomb();
  if (total > maxBytes) throw archiveErrors.tooLarge(maxBytes);

  const files: ArchiveFile[] = [];
  let done = 0;
  for (const { path, entry } of wanted) {
    const text = await unpack(entry, (count) => {
      done += count;
      onProgress({ step: 'reading', done, total });
    });
    files.push({ path, text });
  }
  if (files.every(({ text }) => text === null)) throw archiveErrors.cutOff();
  return { files, writtenAt: plausibleTime(Math.max(...entries.map((entry) => entry.lastModDate.getTime()))) };
}

/** TikTok's download is sometimes the JSON file itself. */
async function openBareFile(blob: Blob, platform: SocialPlatform, start: Uint8Array): Promise<OpenedArchive> {
  const head = decodeOrNull(start, { isLast: false });
  if (head === null) throw archiveErrors.notZip(platform);
  if (/^\s*<(!doctype html|html)/i.test(head)) throw archiveErrors.wrongFormat(platform, 'HTML');
  if (!/^\s*\{/.test(head)) throw archiveErrors.notZip(platform);
  if (platform !== 'tiktok') {
    throw TIKTOK_SECTIONS.test(head) ? archiveErrors.otherPlatform(platform, 'tiktok') : archiveErrors.notZip(platform);
  }
  if (blob.size > READERS.tiktok.maxBytes) throw archiveErrors.tooLarge(READERS.tiktok.maxBytes);
  const text = decodeOrNull(await readBytes(blob), { isLast: true });
  if (!text?.trimEnd().endsWith('}')) throw archiveErrors.cutOff();
  if (!TIKTOK_SECTIONS.test(text)) throw archiveErrors.unknown(platform);
  return { files: [{ path: TIKTOK_FILE, text }], writtenAt: null };
}

async function readBytes(blob: Blob): Promise<Uint8Array> {
  const buffer = await blob.arrayBuffer().catch(() => Promise.reject(archiveErrors.unreadable()));
  return new Uint8Array(buffer);
}

/** Platforms write UTF-8, so bytes that do not decode are damage. */
function decodeOrNull(bytes: Uint8Array, options: { isLast: boolean }): string | null {
  try {
    return streamDecoder()(bytes, options);
  } catch {
    return null;
  }
}

/** Unpacks the few files that the platform's reader wants, and nothing else. */
export async function openArchive(
  blob: Blob,
  platform: SocialPlatform,
  onProgress: OnProgress,
): Promise<OpenedArchive> {
  const start = await readBytes(blob.slice(0, 4096));
  if (blob.size === 0) throw archiveErrors.empty();
  return String.fromCharCode(...start.subarray(0, 2)) === 'PK'
    ? openZip(blob, platform, onProgress)
    : openBareFile(blob, platform, start);
}
