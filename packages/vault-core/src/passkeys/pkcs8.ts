/** Private keys as PKCS #8. This only rewraps them, and does not use WebCrypto since the index cannot wait for it. */
import { base64urlnopad, hex } from '@scure/base';
import { fromAnyBase64 } from './bytes.ts';

/** Each one's AlgorithmIdentifier, in DER. All DER here is in hex. */
const IDENTIFIERS = {
  ES256: '301306072a8648ce3d020106082a8648ce3d030107',
  EdDSA: '300506032b6570',
  RS256: '300d06092a864886f70d0101010500',
};

export type PasskeyAlgorithm = keyof typeof IDENTIFIERS;

const [INTEGER, BIT_STRING, OCTET_STRING, SEQUENCE, PUBLIC_KEY] = ['02', '03', '04', '30', 'a1'];
const RSA_PARTS = ['n', 'e', 'd', 'p', 'q', 'dp', 'dq', 'qi'];

function der(tag: string, ...contents: string[]): string {
  const body = contents.join('');
  const length = body.length / 2;
  const prefix = length < 0x80 ? '' : length < 0x100 ? '81' : '82';
  return tag + prefix + length.toString(16).padStart(length < 0x100 ? 2 : 4, '0') + body;
}

/** DER's integers are signed, and have no needless zeros. */
const integer = (digits: string) => der(INTEGER, digits.replace(/^(00)+(?=.)/, '').replace(/^[89a-f]/, '00$&'));

const wrap = (algorithm: PasskeyAlgorithm, key: string) =>
  base64urlnopad.encode(hex.decode(der(SEQUENCE, integer('00'), IDENTIFIERS[algorithm], der(OCTET_STRING, key))));

/** Undefined unless it is whole, and of an algorithm that passkeys use. */
function unwrap(bytes: Uint8Array): { algorithm: PasskeyAlgorithm; rest: string } | undefined {
  const whole = hex.encode(bytes);
  const body = whole.replace(/^30(82....|81..|..)/, '');
  if (der(SEQUENCE, body) !== whole || !/^02010[01]/.test(body)) return undefined;
  const algorithms = Object.keys(IDENTIFIERS) as PasskeyAlgorithm[];
  const algorithm = algorithms.find((each) => body.startsWith(IDENTIFIERS[each] + OCTET_STRING, 6));
  return algorithm && { algorithm, rest: body.slice(6 + IDENTIFIERS[algorithm].length) };
}

export function algorithmOf(privateKey: string): PasskeyAlgorithm | undefined {
  try {
    return unwrap(fromAnyBase64(privateKey))?.algorithm;
  } catch {
    return undefined;
  }
}

export function keyFromDer(bytes: Uint8Array): string | undefined {
  const key = unwrap(bytes);
  if (key?.algorithm !== 'EdDSA') return key && base64urlnopad.encode(bytes);
  // Some libraries add the public key, in a second version of the format that WebCrypto may refuse.
  const seed = /^0422(0420.{64})/.exec(key.rest)?.[1];
  return seed && wrap('EdDSA', seed);
}

/** `curve` and the parts have their JWK names. An RSA key has no curve. */
export function keyFromParts(curve: unknown, partOf: (name: string) => Uint8Array | undefined): string | undefined {
  const digitsOf = (name: string) => hex.encode(partOf(name) ?? new Uint8Array());
  if (curve === 'Ed25519')
    return digitsOf('d').length === 64 ? wrap('EdDSA', der(OCTET_STRING, digitsOf('d'))) : undefined;
  if (curve === 'P-256') {
    const parts = ['d', 'x', 'y'].map(digitsOf);
    if (parts.some(({ length }) => length === 0 || length > 64)) return undefined;
    const [d = '', ...point] = parts.map((digits) => digits.padStart(64, '0'));
    const publicKey = der(PUBLIC_KEY, der(BIT_STRING, '0004', ...point));
    return wrap('ES256', der(SEQUENCE, integer('01'), der(OCTET_STRING, d), publicKey));
  }
  const parts = RSA_PARTS.map(digitsOf);
  if (curve !== undefined || parts.includes('')) return undefined;
  return wrap('RS256', der(SEQUENCE, ...['00', ...parts].map(integer)));
}
