/** Keys and signatures by WebCrypto, in the encodings that WebAuthn wants. */
import { type Bytes, fromBase64 } from '@holdfast/crypto';
import { type CBORType, encodeCBOR } from '@levischuck/tiny-cbor';
import { DER } from '@noble/curves/abstract/weierstrass.js';
import { bytesToNumberBE, hexToBytes } from '@noble/curves/utils.js';

export const ES256 = -7;
const EDDSA = -8;
const RS256 = -257;

/** COSE's numbers, the preferred one first. Every site and password manager takes ES256. */
export const ALGORITHMS = [ES256, EDDSA, RS256] as const;

export type Algorithm = (typeof ALGORITHMS)[number];

/** WebCrypto takes what it needs from these, whether it generates, imports or signs. */
const PARAMETERS = {
  [ES256]: { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' },
  [EDDSA]: { name: 'Ed25519' },
  [RS256]: { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256', modulusLength: 2048, publicExponent: Uint8Array.of(1, 0, 1) },
};

/** Labels and values of RFC 9053 and RFC 8230. */
const COSE = { kty: 1, alg: 3, crv: -1, x: -2, y: -3, n: -1, e: -2, OKP: 1, EC2: 2, RSA: 3, P256: 1, Ed25519: 6 };

export interface PrivateKey {
  algorithm: Algorithm;
  key: CryptoKey;
}

/** Resolves to PKCS #8. */
export async function generateKey(algorithm: Algorithm): Promise<Bytes> {
  const pair = (await crypto.subtle.generateKey(PARAMETERS[algorithm], true, ['sign', 'verify'])) as CryptoKeyPair;
  return new Uint8Array(await crypto.subtle.exportKey('pkcs8', pair.privateKey));
}

/** PKCS #8 names its algorithm, and WebCrypto refuses it under any other. */
export function importKey(pkcs8: Bytes): Promise<PrivateKey> {
  return Promise.any(
    ALGORITHMS.map(async (algorithm) => ({
      algorithm,
      key: await crypto.subtle.importKey('pkcs8', pkcs8, PARAMETERS[algorithm], true, ['sign']),
    })),
  );
}

export async function sign({ algorithm, key }: PrivateKey, data: Bytes): Promise<Bytes> {
  const signature = new Uint8Array(await crypto.subtle.sign(PARAMETERS[algorithm], key, data));
  if (algorithm !== ES256) return signature;
  // WebCrypto gives the two numbers side by side, and WebAuthn wants them in DER.
  const [r, s] = [bytesToNumberBE(signature.subarray(0, 32)), bytesToNumberBE(signature.subarray(32))];
  return new Uint8Array(hexToBytes(DER.hexFromSig({ r, s })));
}

/** In CTAP's canonical order, which some verifiers insist on. */
function coseKey(algorithm: Algorithm, { x = '', y = '', n = '', e = '' }: JsonWebKey): Bytes {
  const key = new Map<number, CBORType>()
    .set(COSE.kty, { [ES256]: COSE.EC2, [EDDSA]: COSE.OKP, [RS256]: COSE.RSA }[algorithm])
    .set(COSE.alg, algorithm);
  if (algorithm === ES256) key.set(COSE.crv, COSE.P256).set(COSE.x, fromBase64(x)).set(COSE.y, fromBase64(y));
  if (algorithm === EDDSA) key.set(COSE.crv, COSE.Ed25519).set(COSE.x, fromBase64(x));
  if (algorithm === RS256) key.set(COSE.n, fromBase64(n)).set(COSE.e, fromBase64(e));
  return new Uint8Array(encodeCBOR(key));
}

export async function publicKeyOf({ algorithm, key }: PrivateKey): Promise<{ cose: Bytes; spki: Bytes }> {
  const { kty, crv, x, y, n, e } = await crypto.subtle.exportKey('jwk', key);
  const jwk = { kty, crv, x, y, n, e };
  const publicKey = await crypto.subtle.importKey('jwk', jwk, PARAMETERS[algorithm], true, ['verify']);
  return { cose: coseKey(algorithm, jwk), spki: new Uint8Array(await crypto.subtle.exportKey('spki', publicKey)) };
}
