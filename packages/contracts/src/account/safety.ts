import * as z from 'zod';
import { exactBytesSchema, idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import {
  loginRequestSchema,
  loginStartedSchema,
  newPasswordSchema,
  registrationRequestSchema,
  suiteSchema,
  userSchema,
} from './routes.ts';

const securityEventSchema = z.object({
  id: idSchema,
  position: z.int(),
  kind: z.string(),
  title: z.string(),
  device: z.string().nullable(),
  address: z.string().nullable(),
  detail: z.string().nullable(),
  createdAt: z.iso.datetime(),
});

export const safetyRoutes = {
  startProof: defineRoute({
    method: 'POST',
    path: '/api/proof/start',
    owner: 'account',
    whileClosed: true,
    summary: 'Begin proving the master password again, by OPAQUE.',
    body: z.object({ request: loginRequestSchema }),
    response: loginStartedSchema,
  }),
  prove: defineRoute({
    method: 'POST',
    path: '/api/proof',
    owner: 'account',
    whileClosed: true,
    summary: 'Finish that proof. For five minutes, this session may then call routes marked `x-fresh-proof`.',
    body: z.object({ loginId: idSchema, proof: exactBytesSchema(64) }),
    response: okSchema,
  }),
  startPasswordChange: defineRoute({
    method: 'POST',
    path: '/api/user/password/start',
    owner: 'account',
    proof: true,
    summary: 'Begin an OPAQUE registration of a new master password. Nothing changes yet.',
    body: z.object({ request: registrationRequestSchema }),
    response: z.object({ suite: suiteSchema, response: z.string() }),
  }),
  changePassword: defineRoute({
    method: 'PUT',
    path: '/api/user/password',
    owner: 'account',
    proof: true,
    summary: 'Replace the password and its wrapped key at once, sign out other devices, and start a new session.',
    body: newPasswordSchema,
    response: okSchema,
  }),
  listSecurityEvents: defineRoute({
    method: 'GET',
    path: '/api/user/security-events',
    owner: 'account',
    summary: 'The security log, newest first. While `more` is true, pass the last `position` as `before`.',
    query: z.object({ before: z.coerce.number().int().min(1).optional() }),
    response: z.object({ events: z.array(securityEventSchema), more: z.boolean() }),
  }),
  logExport: defineRoute({
    method: 'POST',
    path: '/api/export-passwords',
    owner: 'vault',
    proof: true,
    whileClosed: true,
    summary:
      'Log an export that the browser is about to build, and raise its alert. `downloadPath` has the sealed vault.',
    response: z.object({
      success: z.literal(true),
      message: z.string(),
      filename: z.string(),
      downloadPath: z.string(),
    }),
  }),
  closeAccount: defineRoute({
    method: 'DELETE',
    path: '/api/user',
    owner: 'account',
    proof: true,
    summary: 'Close the account and sign out other devices. It is erased from every service after 30 days.',
    response: userSchema,
  }),
  reopenAccount: defineRoute({
    method: 'POST',
    path: '/api/user/reopen',
    owner: 'account',
    whileClosed: true,
    summary: 'Undo closing the account.',
    response: userSchema,
  }),
};
