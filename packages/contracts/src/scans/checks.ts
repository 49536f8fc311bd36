/** What the dark web, email health and social scans have in common. */
import * as z from 'zod';
import { idSchema } from '../shared/fields.ts';
import { FINDING_SEVERITIES } from '../shared/severity.ts';

const time = z.iso.datetime();

export const sourceSchema = z.object({ name: z.string(), url: z.string().nullable() });
export type Source = z.output<typeof sourceSchema>;

export const checkSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** Why the last try did not work, or has not been made. Null means checked. */
  reason: z.string().nullable(),
  /** The last good result, who gave it, and when. A failure leaves these as they were. */
  result: z.string().nullable(),
  sources: z.array(sourceSchema),
  checkedAt: time.nullable(),
});
export type Check = z.output<typeof checkSchema>;

export const missingChecksSchema = z
  .array(z.object({ name: z.string(), title: z.string(), reason: z.string() }))
  .describe('The checks that a clean result needs, and that did not run. While there are any, the result is partial.');
export type MissingCheck = z.output<typeof missingChecksSchema>[number];

export const scanStateSchema = z.object({
  state: z.enum(['idle', 'waiting', 'running']),
  step: z.string().nullable(),
  done: z.int(),
  total: z.int(),
  /** The next retry or scheduled scan. */
  nextAt: time.nullable(),
});
export type ScanState = z.output<typeof scanStateSchema>;

/** The fields of anything that is scanned. */
export const scannedSchema = z.object({ id: idSchema, checks: z.array(checkSchema), scan: scanStateSchema });

export const findingSchema = z.object({
  id: idSchema,
  type: z.string(),
  severity: z.enum(FINDING_SEVERITIES),
  /** What is wrong, with its evidence. */
  description: z.string(),
  recommendedAction: z.string(),
  /** Where to take that step: a path in Holdfast, or an https address. */
  link: z.string().nullable(),
  sources: z.array(sourceSchema),
  isResolved: z.boolean(),
  resolvedAt: time.nullable(),
  /** `scan` once its cause is gone. */
  resolvedBy: z.enum(['user', 'scan']).nullable(),
  /** Whether it weighs on a score. A user's mark ends that only for a past event, which no check can clear. */
  isCounted: z.boolean(),
});

/** A scan's answer waits under five seconds. If it is not `finished` by then, the scan goes on. */
export const scanSummarySchema = z.object({
  newIssues: z.int(),
  finished: z.boolean(),
  checked: z.int(),
  notChecked: z.int(),
  /** Breach look-ups that kept an earlier answer, to stay within a source's limits. They are not among `checked`. */
  reused: z.int(),
  /** The age of the oldest of those answers, or 0. */
  reusedAgeSeconds: z.int(),
});
export type ScanSummary = z.output<typeof scanSummarySchema>;
