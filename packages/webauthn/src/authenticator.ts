/** The authenticator's half of WebAuthn. It stores nothing, and its caller must have the user's consent. */
import { type Bytes, concat, fromBase64, idToBytes, randomBytes, sha256, toBase64, utf8 } from '@holdfast/crypto';
import type { Passkey } from '@holdfast/vault-core/items';
import { type CBORType, encodeCBOR } from '@levischuck/tiny-cbor';
import { numberToBytesBE } from '@noble/curves/utils.js';
import { generateKey, importKey, publicKeyOf, sign } from './algorithms.ts';
import { WebAuthnError } from './errors.ts';
import type { AssertionRequest, CreationRequest, PasskeyRequest } from './request.ts';
import type { AssertionJson, RegistrationJson } from './responses.ts';

/** Names Holdfast to sites as the passkey's provider. It must never change. */
export const AAGUID = 'baa9a677-8974-4155-850b-be4e5d8c7343';

const FLAGS = { userPresent: 0x01, userVerified: 0x04, backupEligible: 0x08, backedUp: 0x10, attestedData: 0x40 };
const MAX_COUNTER = 0xffff_ffff;

export interface Consent {
  /** The user gave the master password for this request. */
  isVerified: boolean;
}

type ListedPasskey = Pick<Passkey, 'id' | 'rpId' | 'discoverable'>;

const bigEndian = (value: number, length: number): Bytes => new Uint8Array(numberToBytesBE(value, length));

/** The order of the members is fixed by the standard, for verifiers that have no JSON parser. */
function clientData({ type, challenge, origin, topOrigin }: PasskeyRequest): Bytes {
  const crossOrigin = topOrigin !== undefined;
  return utf8(JSON.stringify({ type: `webauthn.${type}`, challenge, origin, crossOrigin, topOrigin }));
}

/** A site may refuse a passkey whose answer differs from the one that it was registered with. KeePass apps record theirs. */
const isBackupEligible = ({ extras }: Passkey) => !/^(0|false)$/i.test(extras?.KPEX_PASSKEY_FLAG_BE ?? '');

async function authenticatorData(
  request: PasskeyRequest,
  passkey: Passkey,
  { isVerified }: Consent,
  counter: number,
  attested?: Bytes,
) {
  if (request.userVerification === 'required' && !isVerified) {
    throw new WebAuthnError('NotAllowedError', 'The user was not verified.');
  }
  let flags = FLAGS.userPresent;
  if (isBackupEligible(passkey)) flags |= FLAGS.backupEligible | FLAGS.backedUp;
  if (isVerified) flags |= FLAGS.userVerified;
  if (attested) flags |= FLAGS.attestedData;
  const rpIdHash = await sha256(utf8(request.rpId));
  return concat([rpIdHash, Uint8Array.of(flags), bigEndian(counter, 4), attested ?? new Uint8Array()]);
}

const credential = ({ id }: Passkey) =>
  ({ id, rawId: id, type: 'public-key', authenticatorAttachment: 'platform' }) as const;

/** Sixteen bytes, which Bitwarden's format holds as a UUID. */
export const newCredentialId = (): string => toBase64(randomBytes(16));

/** Whether the site said that it has this passkey already. */
export const isExcluded = (request: CreationRequest, { id, rpId }: ListedPasskey): boolean =>
  rpId === request.rpId && request.excludedIds.includes(id);

export const isAllowed = (request: AssertionRequest, { id, rpId, discoverable = true }: ListedPasskey): boolean =>
  rpId === request.rpId && (request.allowedIds?.includes(id) ?? discoverable);

/** It is always discoverable, since a vault has no shortage of room. */
export async function generatePasskey(request: CreationRequest, id: string): Promise<Passkey> {
  const { rpId, rpName, user, algorithm } = request;
  return {
    id,
    rpId,
    privateKey: toBase64(await generateKey(algorithm)),
    userHandle: user.id,
    userName: user.name || undefined,
    userDisplayName: user.displayName || undefined,
    rpName: rpName || undefined,
    createdAt: new Date().toISOString(),
  };
}

/** The answer to `create`, with no attestation. It needs only the stored passkey, so a lost one can be made again. */
export async function register(
  request: CreationRequest,
  passkey: Passkey,
  consent: Consent,
): Promise<RegistrationJson> {
  const key = await importKey(fromBase64(passkey.privateKey));
  const { cose, spki } = await publicKeyOf(key);
  const id = fromBase64(passkey.id);
  const attested = concat([idToBytes(AAGUID), bigEndian(id.length, 2), id, cose]);
  const authData = await authenticatorData(request, passkey, consent, 0, attested);
  const attestation = new Map<string, CBORType>()
    .set('fmt', 'none')
    .set('attStmt', new Map<string, CBORType>())
    .set('authData', authData);
  return {
    ...credential(passkey),
    clientExtensionResults: request.wantsCredProps ? { credProps: { rk: true } } : {},
    response: {
      clientDataJSON: toBase64(clientData(request)),
      authenticatorData: toBase64(authData),
      attestationObject: toBase64(new Uint8Array(encodeCBOR(attestation))),
      publicKey: toBase64(spki),
      publicKeyAlgorithm: key.algorithm,
      transports: ['hybrid', 'internal'],
    },
  };
}

/**
 * A counter of zero stays so, since devices cannot agree on a count. An imported one that has begun must go on rising,
 * or the site takes the passkey for a clone.
 */
const nextCounter = ({ counter = 0 }: Passkey) => (counter >= 1 ? Math.min(Math.floor(counter) + 1, MAX_COUNTER) : 0);

/** The answer to `get`. A `counter` above zero must be stored before the site has the answer. */
export async function authenticate(
  request: AssertionRequest,
  passkey: Passkey,
  consent: Consent,
): Promise<{ assertion: AssertionJson; counter: number }> {
  if (!isAllowed(request, passkey)) throw new WebAuthnError('NotAllowedError', 'The passkey is not for this request.');
  const counter = nextCounter(passkey);
  const [authData, client] = [await authenticatorData(request, passkey, consent, counter), clientData(request)];
  const key = await importKey(fromBase64(passkey.privateKey));
  const signature = await sign(key, concat([authData, await sha256(client)]));
  const response = {
    clientDataJSON: toBase64(client),
    authenticatorData: toBase64(authData),
    signature: toBase64(signature),
    userHandle: passkey.userHandle,
  };
  return { assertion: { ...credential(passkey), clientExtensionResults: {}, response }, counter };
}
