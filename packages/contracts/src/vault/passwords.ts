import * as z from 'zod';
import { idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

export const TEMPORARY_PASSWORD_HOURS = 24;

const on = z.boolean().default(true);

export const passwordRoutes = {
  checkPasswordStrength: defineRoute({
    method: 'POST',
    path: '/api/check-password-strength',
    owner: 'vault',
    feature: 'generator',
    summary: 'Rate a password, which the server then sees but never keeps. For API clients: the app rates its own.',
    body: z.object({ password: z.string().max(1024) }),
    response: z.object({ strength: z.string(), score: z.int(), suggestions: z.array(z.string()) }),
  }),
  generatePassword: defineRoute({
    method: 'POST',
    path: '/api/generate-password',
    owner: 'vault',
    feature: 'generator',
    summary: 'Make a password, which the server then sees but never keeps. For API clients: the app makes its own.',
    body: z
      .object({ length: z.int().min(8).max(32).default(16), uppercase: on, lowercase: on, numbers: on, symbols: on })
      .refine((options) => Object.values(options).includes(true), 'Choose at least one kind of character'),
    response: z.object({ password: z.string() }),
  }),
  recoverPassword: defineRoute({
    method: 'POST',
    path: '/api/recover-password',
    owner: 'vault',
    feature: 'password-lookup',
    summary: 'Log a look-up that the browser made, and raise its alert. Without `vaultId`, it found nothing.',
    body: z.object({ vaultId: idSchema.nullish() }),
    response: z.object({ success: z.boolean(), message: z.string() }),
  }),
  startTemporaryPassword: defineRoute({
    method: 'POST',
    path: '/api/temporary-password',
    grows: true,
    owner: 'vault',
    feature: 'edit',
    summary: "Record when an item's temporary password expires, `expiresIn` hours from now. An alert follows then.",
    body: z.object({ vaultId: idSchema, expiresIn: z.int().min(1).max(720).default(TEMPORARY_PASSWORD_HOURS) }),
    response: z.object({ success: z.literal(true), expiresAt: z.iso.datetime() }),
  }),
  endTemporaryPassword: defineRoute({
    method: 'DELETE',
    path: '/api/temporary-password/:id',
    owner: 'vault',
    summary: "Forget an item's temporary password, and clear its alert.",
    params: z.object({ id: idSchema }),
    response: okSchema,
  }),
};
