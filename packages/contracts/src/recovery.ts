import * as z from 'zod';
import {
  deviceSchema,
  deviceTokenSchema,
  keyringSchema,
  newPasswordSchema,
  registrationRequestSchema,
  suiteSchema,
  userSchema,
  wrappedKeySchema,
} from './account.ts';
import { exactBytesSchema, okSchema } from './fields.ts';
import { defineRoute } from './route.ts';
import { usernameSchema } from './username.ts';

const recoveryProof = exactBytesSchema(32);

/** `base` is the SHA-256 of the envelope that this one replaces. */
const keyringChangeSchema = z.object({ base: exactBytesSchema(32), envelope: keyringSchema.shape.envelope });
export type KeyringChange = z.output<typeof keyringChangeSchema>;

export const recoveryRoutes = {
  startRecovery: defineRoute({
    method: 'POST',
    path: '/api/account-recovery/start',
    owner: 'account',
    public: true,
    summary: 'Prove the recovery key, receive the keys that it wraps, and begin registering a new password.',
    body: z.object({
      username: usernameSchema,
      recoveryProof,
      request: registrationRequestSchema,
      deviceToken: deviceTokenSchema,
    }),
    response: z.object({
      suite: suiteSchema,
      response: z.string(),
      recoveryWrappedKey: wrappedKeySchema,
      keyring: keyringSchema,
    }),
  }),
  recover: defineRoute({
    method: 'POST',
    path: '/api/account-recovery',
    owner: 'account',
    public: true,
    summary: 'Set the new password, remove second factors, sign out other devices and start a session.',
    body: newPasswordSchema.extend({ username: usernameSchema, recoveryProof, device: deviceSchema }),
    response: z.object({ user: userSchema }),
  }),
  showRecoveryKey: defineRoute({
    method: 'POST',
    path: '/api/recovery-kit/show',
    owner: 'account',
    proof: true,
    summary: 'Log that a saved recovery key is about to be shown again. The key itself is in the keyring.',
    response: okSchema,
  }),
  confirmKitSaved: defineRoute({
    method: 'POST',
    path: '/api/recovery-kit/saved',
    owner: 'account',
    summary: 'Confirm that a recovery key is saved. For a new one, that retires the old, and needs `keyring`.',
    body: z.object({ recoveryProof, keyring: keyringChangeSchema.optional() }),
    response: okSchema,
  }),
  addRecoveryKey: defineRoute({
    method: 'PUT',
    path: '/api/recovery-kit/next',
    owner: 'account',
    proof: true,
    summary: 'Store a new recovery key. Both work until it is confirmed or discarded.',
    body: z.object({ recoveryProof, recoveryWrappedKey: wrappedKeySchema, keyring: keyringChangeSchema }),
    response: okSchema,
  }),
  discardRecoveryKey: defineRoute({
    method: 'DELETE',
    path: '/api/recovery-kit/next',
    owner: 'account',
    proof: true,
    summary: 'Discard the new recovery key, and keep the old one.',
    response: okSchema,
  }),
};
