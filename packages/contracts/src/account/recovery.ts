import * as z from 'zod';
import { exactBytesSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { keyringChangeSchema } from './keys.ts';
import {
  deviceSchema,
  deviceTokenSchema,
  keyringSchema,
  newPasswordSchema,
  registrationRequestSchema,
  suiteSchema,
  userSchema,
  wrappedKeySchema,
} from './routes.ts';
import { usernameSchema } from './username.ts';

const recoveryProof = exactBytesSchema(32);

export const recoveryRoutes = {
  startRecovery: defineRoute({
    method: 'POST',
    path: '/api/account-recovery/start',
    owner: 'account',
    public: true,
    summary:
      'Prove the recovery key, receive the keys that it wraps, and begin registering a new password. It is logged.',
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
    summary: 'Log that a new recovery key is about to be shown again. It is in the keyring until it is confirmed.',
    response: okSchema,
  }),
  confirmKitSaved: defineRoute({
    method: 'POST',
    path: '/api/recovery-kit/saved',
    owner: 'account',
    summary:
      'Confirm that a recovery key is saved, with a `keyring` that no longer holds it. A new one retires the old.',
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
