/** One passkey, as any manager exports it. */
import { base64urlnopad, hex } from '@scure/base';
import type { Passkey } from '../items/item.ts';
import { fromAnyBase64 } from './bytes.ts';
import { keyFromDer, keyFromParts } from './pkcs8.ts';
import { readProtonContent } from './proton.ts';

type Source = Record<string, unknown>;

/** What each part is called by Holdfast, Bitwarden, CXF, Keeper, Proton Pass and KeePass apps. The first that is set counts. */
export const PASSKEY_NAMES = {
  id: ['credentialId', 'KPEX_PASSKEY_GENERATED_USER_ID', 'KPEX_PASSKEY_CREDENTIAL_ID', 'id'],
  rpId: ['rpId', 'relyingParty', 'relyingPartyId', 'KPEX_PASSKEY_RELYING_PARTY'],
  privateKey: ['privateKey', 'keyValue', 'key', 'KPEX_PASSKEY_PRIVATE_KEY_PEM'],
  userHandle: ['userHandle', 'userId', 'KPEX_PASSKEY_USER_HANDLE'],
  userName: ['userName', 'username', 'KPXC_PASSKEY_USERNAME', 'KPEX_PASSKEY_USERNAME'],
  userDisplayName: ['userDisplayName'],
  rpName: ['rpName'],
  counter: ['counter', 'signCount'],
  discoverable: ['discoverable'],
  createdAt: ['createdAt', 'creationDate', 'createdDate', 'createTime'],
};
/** These only repeat what the other parts say. */
const REDUNDANT = ['type', 'keyType', 'keyAlgorithm', 'keyCurve', 'keyId', 'domain', 'content', 'extras'];
const KNOWN = new Set([...Object.values(PASSKEY_NAMES).flat(), ...REDUNDANT]);
/** KeePassXC's flags for "can be backed up" and "is backed up", which are on unless they say otherwise. */
const isDefaultFlag = (name: string, value: unknown) => /^KPEX_PASSKEY_FLAG_B[ES]$/.test(name) && value === '1';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const MAX_COUNTER = 2 ** 32 - 1;

const isSet = (value: unknown) => value !== undefined && value !== null && value !== '';
const textOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);
const toBase64Url = (text: string) => base64urlnopad.encode(fromAnyBase64(text));

/** Bitwarden writes 16 bytes as a GUID, and any other length after `b64.`. */
const idFrom = (text: string) =>
  GUID.test(text)
    ? base64urlnopad.encode(hex.decode(text.replaceAll('-', '')))
    : toBase64Url(text.replace(/^b64\./, ''));

/** PKCS #8 in base64 or PEM, or a JWK as an object, as JSON, or as JSON in base64. */
function keyFrom(value: unknown): string | undefined {
  if (typeof value !== 'string') {
    const jwk = (value ?? {}) as Source;
    return keyFromParts(jwk.crv, (name) => fromAnyBase64(textOf(jwk[name]) ?? ''));
  }
  if (value.startsWith('{')) return keyFrom(JSON.parse(value));
  const bytes = fromAnyBase64(value.replace(/-----(BEGIN|END) PRIVATE KEY-----/g, ''));
  return value.startsWith('eyJ') ? keyFrom(new TextDecoder().decode(bytes)) : keyFromDer(bytes);
}

/** From ISO text, or Unix seconds or milliseconds. */
function timeFrom(value: unknown): string | undefined {
  const ms = typeof value === 'number' ? value * (value < 1e11 ? 1000 : 1) : Date.parse(textOf(value) ?? '');
  return ms > 0 && ms < Date.UTC(9999, 0) ? new Date(ms).toISOString() : undefined;
}

function extrasIn(source: Source): Passkey['extras'] {
  const extras = Object.entries({ ...source, ...(source.extras as object | undefined) })
    .filter(([name, value]) => !KNOWN.has(name) && isSet(value) && !isDefaultFlag(name, value))
    .map(([name, value]) => [name, textOf(value) ?? JSON.stringify(value)] as const);
  return extras.length > 0 ? Object.fromEntries(extras) : undefined;
}

function read(given: Source): Passkey | undefined {
  const source = typeof given.content === 'string' ? { ...given, ...readProtonContent(given.content) } : given;
  const get = (part: keyof typeof PASSKEY_NAMES) => PASSKEY_NAMES[part].map((name) => source[name]).find(isSet);
  const [id, rpId] = [idFrom(textOf(get('id')) ?? ''), textOf(get('rpId'))?.trim().toLowerCase()];
  const privateKey = keyFrom(get('privateKey'));
  if (!id || !rpId || !privateKey) return undefined;
  const counter = Number(get('counter'));
  const optional = {
    userHandle: textOf(toBase64Url(textOf(get('userHandle')) ?? '')),
    userName: textOf(get('userName')),
    userDisplayName: textOf(get('userDisplayName')),
    rpName: textOf(get('rpName')),
    counter: Number.isInteger(counter) && counter > 0 && counter <= MAX_COUNTER ? counter : undefined,
    discoverable: get('discoverable') === false || get('discoverable') === 'false' ? false : undefined,
    createdAt: timeFrom(get('createdAt')),
    extras: extrasIn(source),
  };
  return { id, rpId, privateKey, ...Object.fromEntries(Object.entries(optional).filter(([, value]) => isSet(value))) };
}

/** Takes an object or its JSON. Undefined if it holds no key that can sign, or does not say whose the key is. */
export function readPasskey(source: Source | string): Passkey | undefined {
  try {
    return read(typeof source === 'string' ? (JSON.parse(source) as Source) : source);
  } catch {
    return undefined;
  }
}
