/**
 * WebAuthn, as a second factor only: a touch is enough, and no attestation is asked for.
 * A key answers only for the host name at which it was added.
 */
import type { factorRoutes, KeyAssertion, RouteRequest } from '@holdfast/contracts';
import type { AuthenticatorTransport as Transport } from '@simplewebauthn/server';
import type { FactorRow } from './factors.ts';

type Attestation = RouteRequest<typeof factorRoutes.addKey>['body']['attestation'];

// Loaded late, since it is large and most sign-ins never need it.
const library = () => import('@simplewebauthn/server');

const keysIn = (factors: FactorRow[]) =>
  factors.flatMap(({ credential_id: id, transports }) =>
    id === null ? [] : [{ id, transports: transports as Transport[] }],
  );

const expecting = (origin: string, expectedChallenge: string) => ({
  expectedChallenge,
  expectedOrigin: origin,
  expectedRPID: new URL(origin).hostname,
  requireUserVerification: false,
});

const credentialOf = (id: string) => ({ id, rawId: id, type: 'public-key' as const, clientExtensionResults: {} });

export async function keyCreationOptions(origin: string, user: { id: string; username: string }, factors: FactorRow[]) {
  return (await library()).generateRegistrationOptions({
    rpName: 'Holdfast',
    rpID: new URL(origin).hostname,
    userID: new TextEncoder().encode(user.id),
    userName: user.username,
    excludeCredentials: keysIn(factors),
    authenticatorSelection: { residentKey: 'discouraged', userVerification: 'discouraged' },
  });
}

/** Undefined if the answer is not a valid one to this challenge. */
export async function readNewKey(origin: string, challenge: string, { id, response }: Attestation) {
  const { clientDataJSON, attestationObject, transports = [] } = response;
  const result = await (
    await library()
  )
    .verifyRegistrationResponse({
      ...expecting(origin, challenge),
      response: { ...credentialOf(id), response: { clientDataJSON, attestationObject } },
    })
    .catch(() => undefined);
  const credential = result?.registrationInfo?.credential;
  return (
    credential && {
      credential_id: credential.id,
      key: Buffer.from(credential.publicKey),
      counter: credential.counter,
      transports,
    }
  );
}

export async function keyRequestOptions(origin: string, factors: FactorRow[]) {
  const allowCredentials = keysIn(factors);
  if (allowCredentials.length === 0) return undefined;
  return (await library()).generateAuthenticationOptions({
    rpID: new URL(origin).hostname,
    allowCredentials,
    userVerification: 'discouraged',
  });
}

/** Where a key is asked for: at this origin, or in the browser extension, under this origin's host name. */
export interface Place {
  origin: string;
  isExtension: boolean;
}

/**
 * An extension's origin differs for each build, and in Firefox for each profile, so any is taken. A browser lets an
 * extension name this host only if it may also script its pages, and no web page can have such an origin.
 */
function extensionOriginIn(clientDataJSON: string): string | undefined {
  return /"origin":"((?:chrome|moz)-extension:\/\/[\w-]+)"/.exec(
    Buffer.from(clientDataJSON, 'base64url').toString(),
  )?.[1];
}

/** Resolves to the key's new count of signatures, or undefined if it did not sign this challenge. */
export async function checkAssertion(
  { origin, isExtension }: Place,
  challenge: string,
  key: FactorRow,
  { id, response }: KeyAssertion,
) {
  const result = await (
    await library()
  )
    .verifyAuthenticationResponse({
      ...expecting(origin, challenge),
      expectedOrigin: (isExtension ? extensionOriginIn(response.clientDataJSON) : undefined) ?? origin,
      response: { ...credentialOf(id), response },
      credential: { id, publicKey: new Uint8Array(key.key), counter: key.counter },
    })
    .catch(() => undefined);
  return result?.verified ? result.authenticationInfo.newCounter : undefined;
}
