/** A threat is a file. A sighting is a place at which one browser or computer has seen it. */
import * as z from 'zod';
import { idSchema, listSchema } from '../shared/fields.ts';
import { fileStampSchema, SCAN_LIMITS } from './batch.ts';

export const sightingSchema = z.object({
  id: idSchema,
  threatId: idSchema,
  filePath: z.string(),
  fileHash: z.string(),
  modifiedAt: z.number().nullable(),
  disk: z.string().nullable(),
});
export type Sighting = z.output<typeof sightingSchema>;

/** The scan that has looked again. A folder with no files left has no scan, and the command then names only its computer. */
export const recheckSchema = z.object({ scanId: idSchema.optional(), computerId: idSchema.optional() });
export type Recheck = z.output<typeof recheckSchema>;

const clearedSightingSchema = z.object({
  id: idSchema,
  /** `gone` if the file is not there, or another threat is. `clean` if the scan passed the file that is there. */
  outcome: z.enum(['gone', 'clean']),
});
export type ClearedSighting = z.output<typeof clearedSightingSchema>;

export const clearedSightingsSchema = recheckSchema.extend({
  sightings: listSchema(clearedSightingSchema, SCAN_LIMITS.listedFiles),
});

export const restoredFileSchema = fileStampSchema.extend({
  path: z.string().min(1).max(SCAN_LIMITS.pathLength),
  computerId: idSchema,
});
export type RestoredFile = z.output<typeof restoredFileSchema>;
