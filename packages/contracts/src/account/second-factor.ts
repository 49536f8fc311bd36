import * as z from 'zod';
import { bytesSchema, idSchema, labelSchema, listSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { codeSchema } from './routes.ts';

const factorSchema = z.object({
  id: idSchema,
  kind: z.string(),
  name: z.string(),
  createdAt: z.iso.datetime(),
  usedAt: z.iso.datetime().nullable(),
});
export type Factor = z.output<typeof factorSchema>;

const attestationSchema = z.object({
  id: bytesSchema(1023),
  response: z.object({
    clientDataJSON: bytesSchema(4096),
    attestationObject: bytesSchema(32_768),
    transports: listSchema(
      z
        .string()
        .regex(/^[\w-]+$/)
        .max(32),
      16,
    ).optional(),
  }),
});

/** Backup codes come with the first factor, and are never shown again. */
const addedSchema = z.object({ backupCodes: z.array(z.string()).nullable() });

export const factorRoutes = {
  listFactors: defineRoute({
    method: 'GET',
    path: '/api/second-factor',
    owner: 'account',
    summary: 'The second factors, and how many backup codes are unused.',
    response: z.object({ factors: z.array(factorSchema), backupCodesLeft: z.int() }),
  }),
  startApp: defineRoute({
    method: 'POST',
    path: '/api/second-factor/app/start',
    owner: 'account',
    proof: true,
    summary: 'Make a secret for an authenticator app.',
    response: z.object({ secret: z.string(), uri: z.string() }),
  }),
  addApp: defineRoute({
    method: 'POST',
    path: '/api/second-factor/app',
    owner: 'account',
    summary: 'Add that app, with one of its codes. The first factor signs out other devices.',
    body: z.object({ code: codeSchema }),
    response: addedSchema,
  }),
  startKey: defineRoute({
    method: 'POST',
    path: '/api/second-factor/key/start',
    owner: 'account',
    proof: true,
    summary: 'WebAuthn creation options for a security key.',
    response: z.looseObject({ challenge: z.string() }),
  }),
  addKey: defineRoute({
    method: 'POST',
    path: '/api/second-factor/key',
    owner: 'account',
    summary: 'Add that security key. The first factor signs out other devices.',
    body: z.object({ name: labelSchema, attestation: attestationSchema }),
    response: addedSchema,
  }),
  removeFactor: defineRoute({
    method: 'DELETE',
    path: '/api/second-factor/:id',
    owner: 'account',
    proof: true,
    summary: 'Remove a second factor. The backup codes go with the last one.',
    params: z.object({ id: idSchema }),
    response: okSchema,
  }),
  replaceBackupCodes: defineRoute({
    method: 'POST',
    path: '/api/second-factor/backup-codes',
    owner: 'account',
    proof: true,
    summary: 'Make new backup codes. The old ones stop working.',
    response: z.object({ backupCodes: z.array(z.string()) }),
  }),
};
