import * as z from 'zod';
import { exactBytesSchema, idSchema, okSchema } from '../shared/fields.ts';
import { LIMITS } from '../shared/limits.ts';
import { defineRoute } from '../shared/route.ts';
import { deviceTokenSchema, keyringSchema, userSchema } from './routes.ts';

/** Starts the challenge of each WebAuthn request for biometric unlock, so that the extension leaves it to the browser. */
export const BIOMETRIC_CHALLENGE_PREFIX = 'holdfast-unlock';

const proof = exactBytesSchema(32);
/** The wrapping key is derived from this and the passkey's output, so neither opens anything alone. */
const share = exactBytesSchema(32);

export const biometricRoutes = {
  enableBiometrics: defineRoute({
    method: 'PUT',
    path: '/api/biometric-unlock',
    owner: 'account',
    summary: `Let this browser unlock with a fingerprint or face. It must have proved the master password in the last ${LIMITS.proofMinutes} minutes, which a sign-in does too.`,
    body: z.object({ proof, share }),
    response: okSchema,
  }),
  disableBiometrics: defineRoute({
    method: 'DELETE',
    path: '/api/biometric-unlock',
    owner: 'account',
    summary: 'Stop this browser from unlocking with a fingerprint or face.',
    response: okSchema,
  }),
  releaseBiometricDevice: defineRoute({
    method: 'POST',
    path: '/api/logout/biometric',
    owner: 'account',
    public: true,
    summary: 'Sign out a browser that has no session, but could start one with its passkey.',
    body: z.object({ userId: idSchema, deviceToken: deviceTokenSchema }),
    response: okSchema,
  }),
  loginWithBiometrics: defineRoute({
    method: 'POST',
    path: '/api/login/biometric',
    owner: 'account',
    public: true,
    summary: 'Start a session on a browser that is still signed in, with a proof derived from its passkey.',
    body: z.object({ userId: idSchema, deviceToken: deviceTokenSchema, proof }),
    response: z.object({ user: userSchema, keyring: keyringSchema, share }),
  }),
};
