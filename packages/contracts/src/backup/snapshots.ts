import * as z from 'zod';
import { idSchema } from '../shared/fields.ts';

/** The `writer` of a snapshot that was taken with the master password. */
export const OWNER_WRITER = 'owner';

const time = z.iso.datetime();

/** What the device saw, against the last good snapshot of the same folder. */
export const suspicionSchema = z.object({
  kind: z.enum(['rewritten', 'renamed', 'gone']),
  files: z.int32().min(1),
  of: z.int32().min(1),
});
export type Suspicion = z.output<typeof suspicionSchema>;

/** An `export` is a cloud export, which is kept until its user deletes it. */
export const snapshotReasonSchema = z.enum(['manual', 'daily', 'before-restore', 'export']);

export const snapshotSchema = z.object({
  id: idSchema,
  backupType: z.enum(['vault', 'folder']),
  backupDate: time,
  status: z.enum(['completed', 'in_progress', 'failed']),
  /** Why it did not complete. */
  failure: z.string().nullable(),
  reason: snapshotReasonSchema,
  /** The same for every snapshot of one folder under one backup key, and opaque. */
  source: z.string(),
  /** The same folder's `source` under retired keys. */
  formerSources: z.array(z.string()),
  /** Opaque, and shared by folders that go by one name. Null where nothing told such folders apart: `source` is then that id. */
  family: z.string().nullable(),
  /** `owner`, or a credential's id. Null for a vault, and for a snapshot from release 0.1. */
  writer: z.string().nullable(),
  /** A folder's name and totals, or a vault's head, sealed. */
  header: z.string().nullable(),
  /** The vault's revision. */
  revision: z.int().nullable(),
  lockedUntil: time.nullable(),
  suspicion: suspicionSchema.nullable(),
  /** The good snapshot that this suspect one put on hold. */
  holds: idSchema.nullable(),
  /** Why it will outlast its lock. */
  kept: z.enum(['held', 'newest-good']).nullable(),
  /** Something stored beside its chunks, or one of them, has failed a check. */
  hasDamage: z.boolean(),
});
export type Snapshot = z.output<typeof snapshotSchema>;

export const isScheduled = ({ writer }: Snapshot) => writer !== null && writer !== OWNER_WRITER;

/** Other folders of its name may have the same `source`, so no later snapshot replaces it. */
export const hasSharedSource = (snapshot: Snapshot) =>
  snapshot.backupType === 'folder' && snapshot.family === null && !isScheduled(snapshot);

export const snapshotDetailSchema = snapshotSchema.extend({ pages: z.array(z.string()) });
export type SnapshotDetail = z.output<typeof snapshotDetailSchema>;
