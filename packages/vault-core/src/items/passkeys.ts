import { passkeysInFields } from '../passkeys/in-fields.ts';
import type { Item, Passkey } from './item.ts';

export { holdsPasskey, KEEPASS_PASSKEY_FIELD, PASSKEY_FIELD } from '../passkeys/in-fields.ts';
export { algorithmOf, type PasskeyAlgorithm } from '../passkeys/pkcs8.ts';

type Holder = Pick<Item, 'passkeys' | 'fields'>;

/** Each once. A typed passkey hides an imported field with the same id. */
export function passkeysOf({ passkeys = [], fields }: Holder): Passkey[] {
  const found = passkeysInFields(fields);
  if (found.length === 0) return passkeys;
  const ids = new Set(passkeys.map(({ id }) => id));
  return [...passkeys, ...found.map(({ passkey }) => passkey).filter(({ id }) => ids.size < ids.add(id).size)];
}

/** The custom fields that are not part of a usable passkey. */
export function ordinaryFields({ fields = [] }: Holder): NonNullable<Item['fields']> {
  const taken = new Set(passkeysInFields(fields).flatMap((found) => found.fields));
  return taken.size > 0 ? fields.filter((field) => !taken.has(field)) : fields;
}

/** The edit that removes passkeys, wherever the item keeps them. */
export function withoutPasskeys({ passkeys = [], fields = [] }: Holder, ids: readonly string[]): Required<Holder> {
  const found = passkeysInFields(fields);
  const fieldsOf = (isRemoved: boolean) =>
    new Set(found.flatMap((each) => (ids.includes(each.passkey.id) === isRemoved ? each.fields : [])));
  const [removed, needed] = [fieldsOf(true), fieldsOf(false)];
  return {
    passkeys: passkeys.filter(({ id }) => !ids.includes(id)),
    fields: fields.filter((field) => !removed.has(field) || needed.has(field)),
  };
}

/** The item with the others' passkeys too. Of two copies it takes the higher counter, as a site refuses one that falls. */
export function withPasskeysOf(item: Item, others: readonly Holder[]): Item {
  const known = new Map(passkeysOf(item).map((passkey) => [passkey.id, passkey]));
  const typed = new Map(item.passkeys?.map((passkey) => [passkey.id, passkey]));
  for (const other of others.flatMap(passkeysOf)) {
    const own = typed.get(other.id) ?? known.get(other.id);
    if (!own) typed.set(other.id, other);
    else if ((other.counter ?? 0) > (own.counter ?? 0)) typed.set(own.id, { ...own, counter: other.counter });
  }
  return typed.size > 0 ? { ...item, passkeys: [...typed.values()] } : item;
}

/** Such as `ana on example.com`. */
export function describePasskey({ rpId, userName, userDisplayName }: Passkey): string {
  const account = [userName, userDisplayName].find(Boolean);
  return account ? `${account} on ${rpId}` : rpId;
}
