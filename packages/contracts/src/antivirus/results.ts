/** What a device tells the server of the files that it has checked by itself. */
import * as z from 'zod';
import { listSchema } from '../shared/fields.ts';
import { FINDING_SEVERITIES } from '../shared/severity.ts';
import { fileStampSchema, notScannedReasonSchema, SCAN_LIMITS } from './batch.ts';

export const detectionSchema = z.object({
  threatName: z.string(),
  threatType: z.string(),
  severity: z.enum(FINDING_SEVERITIES),
  /** Where in an archive or a document it is. */
  inside: z.string().nullable(),
});
export type Detection = z.output<typeof detectionSchema>;

const path = z.string().min(1).max(SCAN_LIMITS.pathLength);
const name = z.string().min(1).max(SCAN_LIMITS.nameLength);

const resultSchema = z.discriminatedUnion('verdict', [
  // Not even its name.
  z.strictObject({ verdict: z.literal('clean') }),
  z.strictObject({ verdict: z.literal('not-scanned'), path, reason: notScannedReasonSchema }),
  z.strictObject({
    verdict: z.literal('threat'),
    path,
    fileHash: z
      .string()
      .regex(/^[\da-f]{64}$/, 'A SHA-256 in lower-case hex')
      .meta({ examples: ['0123456789abcdef'.repeat(4)] }),
    threatName: name,
    threatType: name,
    severity: detectionSchema.shape.severity,
    inside: path.nullable(),
    ...fileStampSchema.shape,
  }),
]);
export type FileResult = z.output<typeof resultSchema>;

export const scanResultsSchema = z.object({
  /** The first file's place in the scan, from 0. A place counts once, so results can safely be sent again. */
  first: z.int().min(0),
  results: listSchema(resultSchema, SCAN_LIMITS.batchResults).refine((all) => all.length > 0, 'Give at least one'),
});
