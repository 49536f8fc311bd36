import * as z from 'zod';
import { bytesSchema, exactBytesSchema, idSchema, listSchema, revisionSchema } from '../shared/fields.ts';
import { LIMITS } from '../shared/limits.ts';
import { defineRoute } from '../shared/route.ts';

const writeSchema = z.object({
  /** Sending the same write again changes nothing, and gets the same answer. */
  writeId: idSchema,
  /** The head and the records are sealed for the revision after this one. */
  baseRevision: revisionSchema,
  /** SHA-256 of the head that this write builds on. After a restore, one revision can have had two heads. */
  baseHead: exactBytesSchema(32).nullable(),
  head: bytesSchema(LIMITS.headBytes),
  records: listSchema(z.object({ id: idSchema, envelope: bytesSchema(LIMITS.recordBytes) }), LIMITS.batchRecords),
  /** For a deletion, a repair or resealing, which may take a full vault a bounded way past its quota. */
  usesReserve: z.boolean().optional(),
});
export type VaultWrite = z.output<typeof writeSchema>;

// What comes back is only typed. The client judges it, so that one bad record cannot hide the others.
export const storedRecordSchema = z.object({
  id: idSchema,
  revision: revisionSchema,
  /** SHA-256 of the envelope when it was written. */
  hash: z.string(),
  envelope: z.string(),
});
export type StoredRecord = z.output<typeof storedRecordSchema>;

const pageSchema = z.object({
  revision: revisionSchema,
  head: z.string().nullable(),
  records: z.array(storedRecordSchema),
  more: z.boolean(),
});
export type VaultPage = z.output<typeof pageSchema>;

const usageSchema = z.object({ usedBytes: z.int(), quotaBytes: z.int() });
export type VaultUsage = z.output<typeof usageSchema>;

const write = {
  grows: true,
  owner: 'vault',
  bodyLimit: LIMITS.batchBytes,
  body: writeSchema,
  response: z.object({ revision: revisionSchema }),
} as const;

const recordWrite = { ...write, path: '/api/vault/:id', params: z.object({ id: idSchema }) } as const;

export const vaultRoutes = {
  pullVault: defineRoute({
    method: 'GET',
    path: '/api/vault',
    owner: 'vault',
    whileClosed: true,
    summary:
      'The head, and records written after revision `since`, in order of revision and id. ' +
      "While `more` is true, ask again with the last record's revision as `since` and its id as `after`.",
    query: z.object({ since: z.coerce.number().int().min(0).default(0), after: idSchema.optional() }),
    response: pageSchema,
  }),
  getVaultUsage: defineRoute({
    method: 'GET',
    path: '/api/vault-usage',
    owner: 'vault',
    summary: 'How much of its quota the vault takes, with its history.',
    response: usageSchema,
  }),
  writeVault: defineRoute({
    ...write,
    method: 'POST',
    path: '/api/vault',
    summary: 'Store sealed records and the new head, all or nothing.',
  }),
  updateRecord: defineRoute({
    ...recordWrite,
    method: 'PUT',
    summary: 'A write that replaces a record which exists. `records` must hold its new envelope.',
  }),
  deleteRecord: defineRoute({
    ...recordWrite,
    method: 'DELETE',
    summary: 'A write that deletes a record which exists. `records` must hold its trashed form or its tombstone.',
  }),
};
