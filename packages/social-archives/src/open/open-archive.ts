import type { SocialPlatform } from '@holdfast/contracts';
import { streamDecoder } from '@holdfast/text';
import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { refusals } from '../errors.ts';
import type { ArchiveFile } from '../evidence.ts';
import { MAX_WANTED_FILES } from '../limits.ts';
import { READERS } from '../platforms/readers.ts';
import { TIKTOK_FILE, TIKTOK_SECTIONS } from '../platforms/tiktok.ts';
import { plausible } from '../times.ts';
import { startSurvey } from './survey.ts';
import { isBomb, listZip, unpack } from './zip.ts';

export interface ScanProgress {
  step: 'listing' | 'reading';
  done: number;
  total: number;
}

interface Opened {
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
    if (wanted.length > MAX_WANTED_FILES) throw refusals.bomb();
  }
  if (wanted.length === 0 || survey.isForeign()) throw survey.refusal();
  return wanted;
}

async function openZip(blob: Blob, platform: SocialPlatform, onProgress: OnProgress): Promise<Opened> {
  const { maxBytes } = READERS[platform];
  const wanted = await findWanted(blob, platform, onProgress);
  const entries = wanted.map(({ entry }) => entry);
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (entries.some((entry) => entry.encrypted)) throw refusals.encrypted();
  if (entries.some(isBomb)) throw refusals.bomb();
  if (total > maxBytes) throw refusals.tooLarge(maxBytes);

  const files: ArchiveFile[] = [];
  let done = 0;
  for (const { path, entry } of wanted) {
    const text = await unpack(entry, (count) => {
      done += count;
      onProgress({ step: 'reading', done, total });
    });
    files.push({ path, text });
  }
  if (files.every(({ text }) => text === null)) throw refusals.cutOff();
  return { files, writtenAt: plausible(Math.max(...entries.map((entry) => entry.lastModDate.getTime()))) };
}

/** TikTok's download is sometimes the JSON file itself. */
async function openBareFile(blob: Blob, platform: SocialPlatform, start: Uint8Array): Promise<Opened> {
  const head = decoded(start, { isLast: false });
  if (head === null) throw refusals.notZip(platform);
  if (/^\s*<(!doctype html|html)/i.test(head)) throw refusals.wrongFormat(platform, 'HTML');
  if (!/^\s*\{/.test(head)) throw refusals.notZip(platform);
  if (platform !== 'tiktok') {
    throw TIKTOK_SECTIONS.test(head) ? refusals.otherPlatform(platform, 'tiktok') : refusals.notZip(platform);
  }
  if (blob.size > READERS.tiktok.maxBytes) throw refusals.tooLarge(READERS.tiktok.maxBytes);
  const text = decoded(await readBytes(blob), { isLast: true });
  if (!text?.trimEnd().endsWith('}')) throw refusals.cutOff();
  if (!TIKTOK_SECTIONS.test(text)) throw refusals.unknown(platform);
  return { files: [{ path: TIKTOK_FILE, text }], writtenAt: null };
}

async function readBytes(blob: Blob): Promise<Uint8Array> {
  const buffer = await blob.arrayBuffer().catch(() => Promise.reject(refusals.unreadable()));
  return new Uint8Array(buffer);
}

/** Platforms write UTF-8, so bytes that do not decode are damage. */
function decoded(bytes: Uint8Array, options: { isLast: boolean }): string | null {
  try {
    return streamDecoder()(bytes, options);
  } catch {
    return null;
  }
}

/** Unpacks the few files that the platform's reader wants, and nothing else. */
export async function openArchive(blob: Blob, platform: SocialPlatform, onProgress: OnProgress): Promise<Opened> {
  const start = await readBytes(blob.slice(0, 4096));
  if (blob.size === 0) throw refusals.empty();
  return String.fromCharCode(...start.subarray(0, 2)) === 'PK'
    ? openZip(blob, platform, onProgress)
    : openBareFile(blob, platform, start);
}
