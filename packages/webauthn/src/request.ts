/** The client's half of WebAuthn: what a site may ask for. Nothing here depends on which passkeys the user has. */
import { type Algorithm, ALGORITHMS, ES256 } from './algorithms.ts';
import { WebAuthnError } from './errors.ts';
import { creationOptionsSchema, requestOptionsSchema, type UserVerification } from './options.ts';
import { effectiveDomain, isRpIdOf } from './rp-id.ts';

/** Who asks, as the browser reports it. */
export interface Caller {
  origin: string;
  /** Set if any frame above the caller has another origin. */
  topOrigin?: string;
}

interface CheckedRequest extends Caller {
  rpId: string;
  challenge: string;
  userVerification: UserVerification;
  /** In milliseconds. */
  timeout: number;
}

export interface CreationRequest extends CheckedRequest {
  type: 'create';
  rpName: string;
  user: { id: string; name: string; displayName: string };
  algorithm: Algorithm;
  excludedIds: string[];
  wantsCredProps: boolean;
}

export interface AssertionRequest extends CheckedRequest {
  type: 'get';
  /** Unset if the site takes any discoverable passkey. */
  allowedIds?: string[];
}

export type PasskeyRequest = CreationRequest | AssertionRequest;

/** The least leaves time to type a master password. */
const TIMEOUT = { least: 60_000, usual: 300_000, most: 600_000 };
const MAX_USER_HANDLE_BYTES = 64;

const clampTimeout = (wanted = TIMEOUT.usual) => Math.min(Math.max(wanted, TIMEOUT.least), TIMEOUT.most);
const isPublicKey = ({ type }: { type: string }) => type === 'public-key';
const idsIn = (list: { type: string; id: string }[]) => list.filter(isPublicKey).map(({ id }) => id);

function checkCreation(json: unknown, caller: Caller, host: string): CreationRequest | undefined {
  const options = creationOptionsSchema.safeParse(json).data;
  if (!options) return undefined;
  const { rp, user, pubKeyCredParams, authenticatorSelection, extensions } = options;
  const handleBytes = Math.floor((user.id.length * 3) / 4);
  if (handleBytes < 1 || handleBytes > MAX_USER_HANDLE_BYTES) {
    throw new WebAuthnError('TypeError', `The user handle must be 1 to ${MAX_USER_HANDLE_BYTES} bytes long.`);
  }
  const rpId = rp.id ?? host;
  if (!isRpIdOf(host, rpId)) return undefined;

  const offered = pubKeyCredParams.length > 0 ? pubKeyCredParams.filter(isPublicKey).map(({ alg }) => alg) : [ES256];
  const algorithm = ALGORITHMS.find((ours) => offered.includes(ours));
  const needsAnotherAuthenticator =
    authenticatorSelection?.authenticatorAttachment === 'cross-platform' ||
    extensions?.largeBlob?.support === 'required' ||
    Boolean(extensions?.enforceCredentialProtectionPolicy) ||
    Boolean(extensions?.payment);
  if (algorithm === undefined || needsAnotherAuthenticator) return undefined;

  return {
    ...caller,
    type: 'create',
    rpId,
    rpName: rp.name,
    user,
    algorithm,
    challenge: options.challenge,
    excludedIds: idsIn(options.excludeCredentials),
    userVerification: authenticatorSelection?.userVerification ?? 'preferred',
    wantsCredProps: Boolean(extensions?.credProps),
    timeout: clampTimeout(options.timeout),
  };
}

function checkAssertion(json: unknown, caller: Caller, host: string): AssertionRequest | undefined {
  const options = requestOptionsSchema.safeParse(json).data;
  if (!options) return undefined;
  const { rpId = host, challenge, userVerification, allowCredentials, timeout } = options;
  if (!isRpIdOf(host, rpId)) return undefined;
  // A list of only unknown types allows nothing, and must not turn into an empty one, which allows all.
  const allowedIds = allowCredentials.length > 0 ? idsIn(allowCredentials) : undefined;
  return { ...caller, type: 'get', rpId, challenge, userVerification, allowedIds, timeout: clampTimeout(timeout) };
}

/**
 * Checks a site's options, or throws a `WebAuthnError`. Undefined leaves the request to the browser: the options are
 * malformed or oversized, they need another authenticator, or the RP ID is another site's. The browser refuses that last
 * one, unless the other site lists the caller as a related origin.
 */
export function checkRequest(
  type: PasskeyRequest['type'],
  options: unknown,
  { origin, topOrigin }: Caller,
): PasskeyRequest | undefined {
  const check = type === 'create' ? checkCreation : checkAssertion;
  return check(options, { origin, topOrigin }, effectiveDomain(origin));
}
