import * as z from 'zod';
import { lineSchema, listSchema } from '../shared/fields.ts';

export const ARCHIVE_TOPICS = [
  'two-factor',
  'connected-apps',
  'sign-ins',
  'contact-changes',
  'public-profile',
] as const;
export type ArchiveTopic = (typeof ARCHIVE_TOPICS)[number];

const archiveFindingSchema = z.object({
  /** The same in a later archive that shows the same thing. */
  key: lineSchema(100),
  type: z.enum([
    'two_factor_off',
    'stale_app',
    'powerful_app',
    'unfamiliar_sign_in',
    'contact_changed',
    'public_profile',
  ]),
  severity: z.enum(['high', 'medium', 'low']),
  evidence: lineSchema(400),
});
export type ArchiveFinding = z.output<typeof archiveFindingSchema>;

/** All that leaves the browser from a "download your data" archive. */
export const archiveReportSchema = z.object({
  /** The archive's own date, where it has one. */
  madeAt: z.iso.datetime().nullable(),
  topics: listSchema(
    z.object({
      topic: z.enum(ARCHIVE_TOPICS),
      /** If false, `summary` says why the archive could not tell, and there are no findings. */
      isTold: z.boolean(),
      /** Only part of what the archive has on it was understood, so earlier findings stand. */
      isPartial: z.boolean().optional(),
      summary: lineSchema(400),
      findings: listSchema(archiveFindingSchema, 20),
    }),
    ARCHIVE_TOPICS.length,
  ),
});
export type ArchiveReport = z.output<typeof archiveReportSchema>;
