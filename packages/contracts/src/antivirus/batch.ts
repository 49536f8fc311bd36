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
