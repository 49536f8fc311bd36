/** The JSON forms of WebAuthn's options, cut down to what this client reads. Bytes are in base64url. */
import * as z from 'zod';

const MAX_CHALLENGE_CHARACTERS = 16_384;
const MAX_ID_CHARACTERS = 1364;
const MAX_LIST = 256;
const MAX_NAME = 256;

const bytes = (characters: number) => z.base64url().max(characters);
// The standard lets an authenticator shorten a name. The cut must not leave half a character.
const name = z.string().transform((text) => text.slice(0, MAX_NAME).replace(/[\ud800-\udbff]$/, ''));
const descriptors = z
  .array(z.object({ type: z.string(), id: bytes(MAX_ID_CHARACTERS) }))
  .max(MAX_LIST)
  .default([]);
// The standard treats a value that it does not know as a missing one.
const userVerification = z.enum(['required', 'preferred', 'discouraged']).catch('preferred');
const common = { challenge: bytes(MAX_CHALLENGE_CHARACTERS), timeout: z.coerce.number().optional().catch(undefined) };

export const creationOptionsSchema = z.object({
  ...common,
  rp: z.object({ id: z.string().optional(), name }),
  user: z.object({ id: z.base64url(), name, displayName: name }),
  pubKeyCredParams: z.array(z.object({ type: z.string(), alg: z.coerce.number() })).max(MAX_LIST),
  excludeCredentials: descriptors,
  authenticatorSelection: z.object({ authenticatorAttachment: z.unknown().optional(), userVerification }).nullish(),
  extensions: z
    .object({
      credProps: z.unknown().optional(),
      enforceCredentialProtectionPolicy: z.unknown().optional(),
      largeBlob: z.object({ support: z.string().optional() }).optional(),
      payment: z.unknown().optional(),
    })
    .nullish(),
});

export const requestOptionsSchema = z.object({
  ...common,
  rpId: z.string().optional(),
  allowCredentials: descriptors,
  userVerification,
});

export type UserVerification = z.output<typeof userVerification>;
