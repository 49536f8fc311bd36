/**
 * Files travel to ClamAV in batches, since a request costs more than a small file does. A batch is the length of its manifest
 * in four bytes, big-endian, then the manifest as JSON, then the contents of each file that has a `size`.
 */
import * as z from 'zod';
import { listSchema } from '../shared/fields.ts';

export const SCAN_LIMITS = {
  fileBytes: 100 * 1024 * 1024,
  manifestBytes: 1024 * 1024,
  batchFiles: 128,
  /** Few enough that their names, however long, fit in an ordinary JSON body. */
  batchResults: 64,
  nameLength: 100,
  pathLength: 1024,
  files: 10_000_000,
  /** Of threats, and again of files not scanned. Any more in one scan are counted, but not listed. */
  listedFiles: 1000,
  /** A scan whose device has been silent for this long is interrupted. A hidden tab's timers run once a minute. */
  silentSeconds: 150,
} as const;

/** Why a device could not read a file. */
const UNREAD_REASONS = ['too-large', 'unreadable', 'link', 'special'] as const;
export type UnreadReason = (typeof UNREAD_REASONS)[number];

export const notScannedReasonSchema = z.enum([
  ...UNREAD_REASONS,
  'encrypted',
  'over-limits',
  'unsupported',
  'damaged',
  'slow',
  'failed',
  'private',
]);
export type NotScannedReason = z.output<typeof notScannedReasonSchema>;

const path = z.string().min(1).max(SCAN_LIMITS.pathLength);

/** What tells a file from a copy that has the same name. */
export const fileStampSchema = z.object({
  /** In whole milliseconds since 1970. */
  modifiedAt: z.int().optional(),
  /** The command's fingerprint of the disk that it is on. */
  disk: z
    .string()
    .regex(/^[\da-f]{16}$/, '16 digits of lower-case hex')
    .meta({ examples: ['0123456789abcdef'] })
    .optional(),
});
export type FileStamp = z.output<typeof fileStampSchema>;

export const stampOf = ({ modifiedAt, disk }: FileStamp): FileStamp => ({ modifiedAt, disk });

export const scanManifestSchema = z.object({
  /** The first file's place in the scan, from 0. A place counts once, so a batch can safely be sent again. */
  first: z.int().min(0),
  files: listSchema(
    z.union([
      z.strictObject({ path, size: z.int().min(0).max(SCAN_LIMITS.fileBytes), ...fileStampSchema.shape }),
      z.strictObject({ path, reason: notScannedReasonSchema }),
    ]),
    SCAN_LIMITS.batchFiles,
  ),
});
export type ScanManifest = z.output<typeof scanManifestSchema>;

export interface BatchedFile extends FileStamp {
  path: string;
  contents: Uint8Array | NotScannedReason;
}

/** The end of a path says the most. */
export function shortenPath(text: string): string {
  return text.length > SCAN_LIMITS.pathLength ? `…${text.slice(1 - SCAN_LIMITS.pathLength)}` : text;
}

/** A name cannot break a line, or show its letters in another order than they have. */
export function visiblePath(text: string): string {
  return shortenPath(text).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

export function packScanBatch(first: number, files: readonly BatchedFile[]): Uint8Array<ArrayBuffer> {
  const manifest: ScanManifest = {
    first,
    files: files.map(({ path, contents, ...stamp }) => ({
      path: shortenPath(path),
      ...(typeof contents === 'string' ? { reason: contents } : { size: contents.length, ...stampOf(stamp) }),
    })),
  };
  const head = new TextEncoder().encode(JSON.stringify(manifest));
  const parts = [head, ...files.flatMap(({ contents }) => (typeof contents === 'string' ? [] : [contents]))];
  const batch = new Uint8Array(parts.reduce((total, { length }) => total + length, 4));
  new DataView(batch.buffer).setUint32(0, head.length);
  let offset = 4;
  for (const part of parts) {
    batch.set(part, offset);
    offset += part.length;
  }
  return batch;
}
