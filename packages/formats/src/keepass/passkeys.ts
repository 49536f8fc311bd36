/** Passkeys as KeePassXC keeps them: in strings of an entry, and one to an entry. */
import { fromBase64 } from '@holdfast/crypto';
import {
  differences,
  fieldOf,
  type Item,
  KEEPASS_PASSKEY_FIELD,
  ordinaryFields,
  type Passkey,
  passkeysOf,
  withPasskeysOf,
} from '@holdfast/vault-core/items';
import { base64 } from '@scure/base';
import type { Hints } from './conventions.ts';

function pemOf(privateKey: string): string {
  const lines = base64.encode(fromBase64(privateKey)).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN PRIVATE KEY-----\n${lines}-----END PRIVATE KEY-----\n`;
}

export function passkeyStrings({ id, rpId, privateKey, userName = '', userHandle = '', extras = {} }: Passkey) {
  const own = Object.entries(extras).filter(([name]) => /^KPEX_PASSKEY_\w+$/.test(name));
  const strings = {
    KPEX_PASSKEY_FLAG_BE: '1',
    KPEX_PASSKEY_FLAG_BS: '1',
    ...Object.fromEntries(own),
    KPEX_PASSKEY_CREDENTIAL_ID: id,
    KPEX_PASSKEY_PRIVATE_KEY_PEM: pemOf(privateKey),
    KPEX_PASSKEY_RELYING_PARTY: rpId,
    KPEX_PASSKEY_USERNAME: userName,
    KPEX_PASSKEY_USER_HANDLE: userHandle,
  };
  return Object.entries(strings).map(([key, value]) => ({
    key,
    value,
    hidden: !/_(FLAG_B[ES]|RELYING_PARTY|USERNAME)$/.test(key),
  }));
}

/** What KeePassXC has no string for. None of it is secret. */
export function passkeyHint(passkey: Passkey): Hints['passkey'] {
  const { id, rpName, userDisplayName, counter, discoverable, createdAt } = passkey;
  return { id, rpName, userDisplayName, counter, discoverable, createdAt };
}

/** The hint is for one credential, which KeePassXC may since have replaced. */
export const withHint = (passkeys: Passkey[], hint: Hints['passkey']): Passkey[] =>
  passkeys.map((passkey) => (passkey.id === hint?.id ? { ...passkey, ...hint } : passkey));

/** Such strings, as of a passkey that Holdfast cannot use, already take the entry's one place. */
export const hasStrayStrings = (item: Item): boolean =>
  ordinaryFields(item).some((field) => KEEPASS_PASSKEY_FIELD.test(field.name));

/** An entry for a login's further passkey. */
export function companionOf(
  { type, siteName, username, urls, createdAt, deletedAt }: Item,
  passkey: Passkey,
  place: number,
): Item {
  const name = `${siteName} (passkey ${place})`;
  return { type, siteName: name, username, urls: urls?.slice(0, 1), passkeys: [passkey], createdAt, deletedAt };
}

/** Undefined if the companion has since been given more than its passkey, or been deleted on its own. */
export function rejoin(login: Item, companion: Item): Item | undefined {
  const withoutRules = (item: Item) => ({ ...item, urls: item.urls?.map(({ id, url }) => ({ id, url })) });
  const isUntouched =
    passkeysOf(companion).length > 0 &&
    Boolean(login.deletedAt) === Boolean(companion.deletedAt) &&
    differences(withoutRules(companion), withoutRules(login)).every((entry) =>
      ['siteName', 'passkeys'].includes(fieldOf(entry)),
    );
  return isUntouched ? withPasskeysOf(login, [companion]) : undefined;
}
