/**
 * How a service knows who is calling: a short-lived token that only the gateway can sign. Services hold just the
 * public key, so one that is taken over cannot speak for a user to another. A token is not bound to one request.
 */
import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign, verify } from 'node:crypto';
import { planSchema } from '@holdfast/contracts';
import { LruMap } from 'toad-cache';
import * as z from 'zod';
import type { Secrets } from './secrets.ts';
import { StartupError } from './startup-error.ts';

export const IDENTITY_HEADER = 'x-holdfast-identity';
/**
 * Set by `account` on an answer, as `userId deviceId`, to have the gateway start a session. A third word, `alone`,
 * ends every other session of that user.
 */
export const SIGNED_IN_HEADER = 'x-holdfast-signed-in';
/** Set by `account` on an answer when the caller has just proved the master password again. */
export const PROVED_HEADER = 'x-holdfast-proved';
/** The secret that operator commands show to the gateway. */
export const OPERATOR_TOKEN = 'operator-token';

const LIFETIME_MS = 60_000;
/** Signing and verifying cost more than a small request does, so the same claims get the same token for this long. */
const REUSE_MS = 10_000;
const CACHED_TOKENS = 2000;
const SIGNING_KEY = 'identity-signing-key';
export const IDENTITY_PUBLIC_KEY = 'identity-public-key';

const callerSchema = z.object({
  userId: z.string(),
  deviceId: z.string(),
  plan: planSchema,
  /** The device is a credential for scheduled runs, and nobody gave the master password. */
  isCredential: z.literal(true).optional(),
});
const claimsSchema = z.object({
  audience: z.string(),
  expires: z.number(),
  address: z.string(),
  caller: callerSchema.optional(),
  session: callerSchema.pick({ userId: true, deviceId: true }).optional(),
  operator: z.literal(true).optional(),
  isProved: z.boolean().optional(),
  isPrivate: z.boolean().optional(),
  usesToken: z.boolean().optional(),
  localOrigin: z.string().optional(),
});

export type Caller = z.output<typeof callerSchema>;
export type Identity = Omit<z.output<typeof claimsSchema>, 'audience' | 'expires'>;

function createSigningKey(): string {
  return generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString().trim();
}

export function createIdentitySigner(secrets: Secrets): (audience: string, identity: Identity) => string {
  const pem = secrets.readOrCreate(SIGNING_KEY, createSigningKey);
  let key: KeyObject;
  try {
    key = createPrivateKey(pem);
  } catch {
    throw new StartupError(
      `${secrets.pathOf(SIGNING_KEY)} is not a key. Delete it and ${IDENTITY_PUBLIC_KEY} to get new ones.`,
    );
  }
  const publicKey = createPublicKey(key).export({ type: 'spki', format: 'pem' }).toString().trim();
  if (secrets.readOrCreate(IDENTITY_PUBLIC_KEY, () => publicKey) !== publicKey) {
    throw new StartupError(
      `${secrets.pathOf(IDENTITY_PUBLIC_KEY)} does not match ${SIGNING_KEY}. Delete it to get a new one.`,
    );
  }
  const tokens = new LruMap<string>(CACHED_TOKENS, REUSE_MS);
  return (audience, identity) => {
    const name = audience + JSON.stringify(identity);
    let token = tokens.get(name);
    if (token === undefined) {
      const claims = Buffer.from(JSON.stringify({ ...identity, audience, expires: Date.now() + LIFETIME_MS }));
      token = `${claims.toString('base64url')}.${sign(null, claims, key).toString('base64url')}`;
      tokens.set(name, token);
    }
    return token;
  };
}

export function createIdentityVerifier(secrets: Secrets, audience: string) {
  let key: KeyObject | undefined;

  // Read late, because a service may start before the gateway has made the key.
  function publicKey(): KeyObject | undefined {
    const pem = key ? undefined : secrets.read(IDENTITY_PUBLIC_KEY);
    if (pem) key = createPublicKey(pem);
    return key;
  }

  const verified = new LruMap<z.output<typeof claimsSchema>>(CACHED_TOKENS);

  /** Only the signature's check is remembered. */
  function claimsOf(token: string) {
    const known = verified.get(token);
    if (known) return known;
    const trusted = publicKey();
    const [claims, signature] = token.split('.').map((part) => Buffer.from(part, 'base64url'));
    if (!trusted || !claims || !signature || !verify(null, claims, trusted, signature)) return undefined;
    const parsed = claimsSchema.parse(JSON.parse(claims.toString()));
    verified.set(token, parsed);
    return parsed;
  }

  return {
    isReady: () => publicKey() !== undefined,
    verify(token: unknown): Identity | undefined {
      const claims = typeof token === 'string' ? claimsOf(token) : undefined;
      return claims?.audience === audience && claims.expires > Date.now() ? claims : undefined;
    },
  };
}
