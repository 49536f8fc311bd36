/** A network or a PIN is first read as any item of an unknown type is, and its parts are then taken out of its fields. */
import { type Item, ITEM_TYPES, OPEN_NETWORK, PIN_PARTS, WIFI_PARTS } from '@holdfast/vault-core/items';
import { buildItem } from '../build-item.ts';
import type { ReadEntry } from '../types.ts';

/** Holdfast writes this custom field, and then the item's parts, where a format lacks the item's type. */
export const TYPE_FIELD = 'Holdfast Type';

export type NetworkPart = keyof typeof WIFI_PARTS;

/** A value of the file that belongs to a network. Without `part`, it only says that the item is one. */
export interface Claim {
  part?: NetworkPart;
  label: string;
  value: string;
  /** What the value stands for, if it is a code. */
  meaning?: string;
}

/** The parts of a network, by a file's names for them. */
export const networkParts = (table: Record<string, NetworkPart>): ReadonlyMap<string, NetworkPart> =>
  new Map(Object.entries(table));

const SECURITIES: [RegExp, string][] = [
  [/^(none|open|unsecured|no ?encryption)$/i, OPEN_NETWORK],
  [/^wep$/i, 'WEP'],
  [/^wpa[23]?(e|[- ]enterprise)$/i, 'Enterprise'],
  [/^wpa(p|[- ](personal|psk))?$/i, 'WPA'],
  [/^wpa2(p|[- ](personal|psk))?$/i, 'WPA2'],
  [/^wpa3(p|[- ](personal|sae))?$/i, 'WPA3'],
];

const securityFrom = (text: string) => SECURITIES.find(([spelling]) => spelling.test(text))?.[1] ?? text;

function asNetwork(item: Item, claims: readonly Claim[]): Item {
  const fields = [...(item.fields ?? [])];
  const wifi: Partial<Record<NetworkPart, string>> = {};
  const hasPassword = claims.some(({ part }) => part === 'password');
  for (const { part, label, value, meaning = value } of claims) {
    const text = part === 'security' ? securityFrom(meaning) : meaning;
    // Dashlane calls networks unsecured that have a password. The word stays a field, so the QR code has the password.
    if ((part && part in wifi) || (part === 'security' && text === OPEN_NETWORK && hasPassword)) continue;
    if (part) wifi[part] = text;
    const at = fields.findIndex((field) => field.name === label && field.value === value);
    if (at >= 0) fields.splice(at, 1);
  }
  const { password, urls = [] } = item;
  const others = [
    ...(password === wifi.password ? [] : [{ name: 'Password', value: password, hidden: true }]),
    ...urls.map(({ url }) => ({ name: 'Site URL', value: url })),
  ];
  const cleared = { password: undefined, passwordChangedAt: undefined, urls: [] };
  return buildItem({ ...item, ...cleared, type: 'wifi', wifi, fields: [...fields, ...others] });
}

/** A router's entry that also signs in to the router stays a login, so that it is still filled. */
function canBeNetwork({ type, username, totp, passkeys, password, urls }: Item): boolean {
  return type === 'note' || (type === 'login' && !(username ?? totp ?? passkeys ?? (password && urls)));
}

function fromTypeField(item: Item): Item | undefined {
  const { fields = [] } = item;
  const at = item.type === 'note' ? fields.findLastIndex(({ name }) => name === TYPE_FIELD) : -1;
  const type = (['wifi', 'pin'] as const).find((each) => ITEM_TYPES[each] === fields[at]?.value);
  if (!type) return undefined;
  const later = fields.slice(at + 1);
  const parts = Object.entries(type === 'wifi' ? WIFI_PARTS : PIN_PARTS).map(([part, { label }]) => {
    const place = later.findIndex(({ name }) => name === label);
    return [part, place < 0 ? undefined : later.splice(place, 1)[0]?.value] as const;
  });
  return buildItem({ ...item, type, [type]: Object.fromEntries(parts), fields: [...fields.slice(0, at), ...later] });
}

/** The entry as a network or a PIN, if it is one. `claims` is set where the file says that it is a network. */
export function retype(entry: ReadEntry, claims: readonly Claim[] | undefined): ReadEntry {
  const { item, history } = entry;
  if (!claims || !canBeNetwork(item)) {
    const marked = item.fields && fromTypeField(item);
    return marked ? { ...entry, item: marked, untyped: entry } : entry;
  }
  const withPassword = (value = '') =>
    claims.map((claim) => (claim.part === 'password' && claim.value === item.password ? { ...claim, value } : claim));
  const earlier = history?.map((was) => ({ ...was, item: asNetwork(was.item, withPassword(was.item.password)) }));
  return { ...entry, item: asNetwork(item, claims), ...(earlier && { history: earlier }), untyped: entry };
}
