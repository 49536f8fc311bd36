/** Passkeys as Bitwarden and the Credential Exchange Format have them. One that does not fit becomes a custom field. */
import { fromBase64, idFromBytes } from '@holdfast/crypto';
import { algorithmOf, type Item, type Passkey, passkeysOf } from '@holdfast/vault-core/items';
import { parseJson } from '../readers/json.ts';
import { fits, MAX_BYTES } from './bitwarden-limits.ts';
import type { Loss } from './losses.ts';

/** Such a passkey can be written in any format's own way. */
export const isWellFormed = ({ id, privateKey }: Passkey): boolean =>
  [id, privateKey].every(isBase64) && algorithmOf(privateKey) !== undefined;

function isBase64(text: string): boolean {
  try {
    return fromBase64(text).length > 0;
  } catch {
    return false;
  }
}

const ofLogin = (item: Item) => (item.type === 'login' ? passkeysOf(item).filter(isWellFormed) : []);

export const entryKeysOf = (passkeys: Passkey[]): string[] => passkeys.map(({ id }) => `passkeys.${id}`);

/** Bitwarden signs with P-256 only. */
export const passkeysForBitwarden = (item: Item): Passkey[] =>
  ofLogin(item).filter(
    (passkey) =>
      algorithmOf(passkey.privateKey) === 'ES256' &&
      Object.values(passkey).every((value) => typeof value !== 'string' || fits(`b64.${value}`, MAX_BYTES.short)),
  );

export function toFido2Credential(passkey: Passkey, { createdAt = new Date().toISOString() }: Item) {
  const { id, rpId, userHandle, userName, rpName, userDisplayName } = passkey;
  const bytes = fromBase64(id);
  return {
    credentialId: bytes.length === 16 ? idFromBytes(bytes) : `b64.${id}`,
    keyType: 'public-key',
    keyAlgorithm: 'ECDSA',
    keyCurve: 'P-256',
    keyValue: passkey.privateKey,
    ...{ rpId, userHandle, userName, rpName, userDisplayName },
    counter: String(passkey.counter ?? 0),
    discoverable: String(passkey.discoverable ?? true),
    creationDate: passkey.createdAt ?? createdAt,
  };
}

/** The specification forbids exporting one that counts its signatures, since an importer starts again from zero. */
export const passkeysForCxf = (item: Item): Passkey[] => ofLogin(item).filter(({ counter }) => !counter);

export const toCxfPasskey = ({
  id,
  rpId,
  privateKey,
  userName = '',
  userDisplayName = '',
  userHandle = '',
  extras,
}: Passkey) => ({
  type: 'passkey',
  credentialId: id,
  rpId,
  username: userName,
  userDisplayName,
  userHandle,
  key: privateKey,
  fido2Extensions: parseJson(extras?.fido2Extensions ?? ''),
});

/** `why` says which passkeys a format cannot take. */
export const passkeysAsFields = (carried: (item: Item) => Passkey[], why: string): Loss => ({
  affects: ({ item }) => passkeysOf(item).length > carried(item).length,
  message: (items) => `${why} Those of ${items} become hidden custom fields, which only Holdfast can sign in with.`,
});

/** `isKept` says which of a passkey's `extras` the format has a place for. */
export const lostExtras = (
  carried: (item: Item) => Passkey[],
  isKept: (name: string) => boolean = () => false,
): Loss => ({
  affects: ({ item }) => carried(item).some(({ extras = {} }) => !Object.keys(extras).every(isKept)),
  message: (items) =>
    `What another manager kept with the passkeys of ${items}, such as a note or a secret that a site encrypts with, is left out.`,
});
