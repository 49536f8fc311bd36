/** The `content` of a Proton Pass passkey: MessagePack inside MessagePack, around a COSE key (RFC 9053). */
import { decode } from '@msgpack/msgpack';
import { base64urlnopad } from '@scure/base';
import { fromAnyBase64 } from './bytes.ts';
import { keyFromParts } from './pkcs8.ts';

type Octets = number[] | Uint8Array;

interface Content {
  key: { par: [label: { c: unknown }, value: { c: Octets | { inner: Octets } }][] };
  cid: Octets;
  rid: unknown;
  uhd?: Octets | null;
  cnt?: unknown;
  ext?: { hmac_secret?: unknown };
}

const CURVES = new Map([
  [1, 'P-256'],
  [6, 'Ed25519'],
]);
/** COSE labels them -1, -2 and so on. */
const CURVE_PARTS = ['crv', 'x', 'y', 'd'];
const RSA_PARTS = ['n', 'e', 'd', 'p', 'q', 'dp', 'dq', 'qi'];

function bytesOf(octets: unknown): Uint8Array {
  if (octets instanceof Uint8Array || Array.isArray(octets)) return Uint8Array.from(octets as Octets);
  throw new TypeError('Expected bytes');
}

const unpack = (bytes: Uint8Array) => decode(bytes, { maxArrayLength: bytes.length, maxMapLength: bytes.length });

/** What it holds, under the names that other managers use. It throws if the content has another shape. */
export function readProtonContent(content: string): Record<string, unknown> {
  const outer = unpack(fromAnyBase64(content)) as { c: unknown; v: unknown };
  if (outer.v !== 1) throw new TypeError('Expected version 1');
  const { key, cid, rid, uhd, cnt, ext } = unpack(bytesOf(outer.c)) as Content;
  const values = new Map(key.par.map(([label, value]) => [label.c, value.c]));
  // The first is a curve's number, as a little-endian integer, or else an RSA modulus.
  const first = values.get(-1);
  const curve = first && 'inner' in first ? (CURVES.get(first.inner[0] ?? 0) ?? 'other') : undefined;
  const names = curve ? CURVE_PARTS : RSA_PARTS;
  return {
    credentialId: base64urlnopad.encode(bytesOf(cid)),
    rpId: rid,
    privateKey: keyFromParts(curve, (name) => bytesOf(values.get(-1 - names.indexOf(name)))),
    ...(uhd && { userHandle: base64urlnopad.encode(bytesOf(uhd)) }),
    counter: cnt,
    hmacSecret: ext?.hmac_secret,
  };
}
