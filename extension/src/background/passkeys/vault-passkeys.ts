/** Finding, storing and using the passkeys in a vault. */
import { siteOf } from '@holdfast/autofill/match';
import type { Vault } from '@holdfast/client';
import { HoldfastError } from '@holdfast/contracts';
import { type Passkey, passkeysOf, webAddress } from '@holdfast/vault-core/items';
import {
  type AssertionJson,
  type AssertionRequest,
  authenticate,
  type Consent,
  type CreationRequest,
  generatePasskey,
  isAllowed,
  isExcluded,
} from '@holdfast/webauthn';

type Items = Pick<Vault, 'engine' | 'items'>;

export interface PasskeyChoice {
  /** Names both the item and the passkey. */
  key: string;
  itemId: string;
  id: string;
  userName: string;
  itemName: string;
  /** Its item has a later one for the same account. */
  isOlder: boolean;
}

export interface LoginChoice {
  itemId: string;
  name: string;
  username?: string;
  /** It is the account that the site named. */
  isSameUser: boolean;
}

async function listPasskeys({ engine }: Items) {
  const items = (await engine.index()).list();
  return items.flatMap((item) => item.passkeys?.map((passkey) => ({ item, passkey })) ?? []);
}

/** By account, and the older ones last, since a site may have replaced them. */
export async function passkeysFor(vault: Items, request: AssertionRequest): Promise<PasskeyChoice[]> {
  const allowed = (await listPasskeys(vault)).filter(({ passkey }) => isAllowed(request, passkey));
  return allowed
    .map(({ item, passkey }, index) => ({
      key: `${item.id} ${passkey.id}`,
      itemId: item.id,
      id: passkey.id,
      userName: passkey.userName ?? item.username ?? item.siteName,
      itemName: item.siteName,
      isOlder: allowed
        .slice(index + 1)
        .some((later) => later.item === item && later.passkey.userName === passkey.userName),
    }))
    .sort((a, b) => Number(a.isOlder) - Number(b.isOlder) || a.userName.localeCompare(b.userName));
}

export async function hasExcluded(vault: Items, request: CreationRequest): Promise<boolean> {
  return (await listPasskeys(vault)).some(({ passkey }) => isExcluded(request, passkey));
}

/** The site's logins, which a new passkey may go on. The same user's come first. */
export async function loginsFor({ engine }: Items, { origin, rpId, user }: CreationRequest): Promise<LoginChoice[]> {
  const site = siteOf(new URL(origin));
  const isOnSite = ({ url }: { url: string }) => {
    const address = webAddress(url);
    return address !== null && siteOf(new URL(address)) === site;
  };
  const isUser = (name?: string) => name?.toLowerCase() === user.name.toLowerCase();
  return (await engine.index())
    .list({ type: 'login' })
    .filter(
      ({ damage, urls, passkeys }) =>
        !damage && [urls?.some(isOnSite), passkeys?.some((one) => one.rpId === rpId)].includes(true),
    )
    .map(({ id, siteName, username, passkeys = [] }) => ({
      itemId: id,
      name: siteName,
      username,
      isSameUser: isUser(username) || passkeys.some((one) => one.rpId === rpId && isUser(one.userName)),
    }))
    .sort((a, b) => Number(b.isSameUser) - Number(a.isSameUser));
}

async function openPasskey({ items }: Items, itemId: string, id: string) {
  const open = await items.open(itemId);
  const passkey = passkeysOf(open.item).find((one) => one.id === id);
  if (!passkey) throw new HoldfastError('item-not-found', 'This passkey is no longer in your vault.');
  return { open, passkey };
}

/**
 * Makes the passkey `id` on a login, or on a new one, unless the vault has it already. An earlier passkey of the account
 * stays, since the site may yet refuse this one.
 */
export async function savePasskey(
  vault: Items,
  request: CreationRequest,
  id: string,
  itemId?: string,
): Promise<Passkey> {
  const saved = (await listPasskeys(vault)).find(({ passkey }) => passkey.id === id);
  if (saved) return (await openPasskey(vault, saved.item.id, id)).passkey;

  const passkey = await generatePasskey(request, id);
  if (itemId === undefined) {
    const urls = [{ id: crypto.randomUUID(), url: request.origin }];
    // Not the name that the site gives itself, which could be another site's.
    await vault.items.add({
      type: 'login',
      siteName: request.rpId,
      username: request.user.name,
      urls,
      passkeys: [passkey],
    });
  } else {
    const open = await vault.items.open(itemId);
    await vault.items.edit(open, { passkeys: [...(open.item.passkeys ?? []), passkey] });
  }
  return passkey;
}

export async function signWith(
  vault: Items,
  request: AssertionRequest,
  { itemId, id }: PasskeyChoice,
  consent: Consent,
): Promise<AssertionJson> {
  const { open, passkey } = await openPasskey(vault, itemId, id);
  const { assertion, counter } = await authenticate(request, passkey, consent).catch(() => {
    throw new HoldfastError(
      'passkey-unusable',
      'This passkey’s key is damaged, or of a kind that Holdfast cannot use.',
    );
  });
  if (counter > 0) {
    const own = open.item.passkeys ?? [];
    // One that an import left in a custom field gets a typed copy, which takes its place.
    const all = own.includes(passkey) ? own : [...own, passkey];
    await vault.items.edit(open, { passkeys: all.map((one) => (one === passkey ? { ...one, counter } : one)) });
  }
  return assertion;
}
