import {
  hostOf,
  isStricter,
  type Item,
  type Network,
  ordinaryFields,
  passkeysOf,
  tidyTags,
} from '@holdfast/vault-core/items';
import { checkLimit } from './limits.ts';
import { isYes } from './readers/json.ts';

type Text = string | undefined;

export interface Address {
  url: string;
  match?: string;
}

/** What a reader has found, with anything missing or empty. */
export interface ItemParts extends Omit<Item, 'type' | 'siteName' | 'urls' | 'fields' | 'tags' | 'wifi'> {
  /** Without one, it is a login if it has anything that a login has, and otherwise a note. */
  type?: string;
  siteName?: string;
  urls?: (Text | Address)[];
  fields?: { name: Text; value: Text; hidden?: boolean }[];
  tags?: Text[];
  wifi?: Omit<Network, 'hidden'> & { hidden?: boolean | string };
}

const RESHAPED = new Set(['type', 'siteName', 'urls', 'fields', 'tags', 'card', 'identity', 'wifi', 'pin']);

// A plain loop, since this runs for each of perhaps 100,000 items.
function withoutEmpty<Parts extends object>(parts: Parts | undefined, except?: ReadonlySet<string>): Parts | undefined {
  if (!parts) return undefined;
  let kept: Partial<Parts> | undefined;
  for (const key in parts) {
    const value = parts[key];
    if (!value || except?.has(key)) continue;
    if (typeof value !== 'object' || Object.keys(value).length > 0) (kept ??= {} as Partial<Parts>)[key] = value;
  }
  return kept as Parts | undefined;
}

const tidy = (texts: Text[] | undefined) => (texts?.length ? tidyTags(texts.map((text) => text ?? '')) : []);

/** Each once, with the strictest rule that it came with. */
function tidyAddresses(given: ItemParts['urls'] = []): Address[] {
  const byUrl = new Map<string, Address>();
  for (const each of given) {
    const { url: text = '', match } = typeof each === 'object' ? each : { url: each, match: undefined };
    const url = text.trim();
    const known = byUrl.get(url);
    if (url && (!known || isStricter({ match }, known))) byUrl.set(url, match ? { url, match } : { url });
  }
  return [...byUrl.values()];
}

/** An app's address is `android://HASH@NAME/`. */
const nameFrom = (url = '') => /^android:\/\/[^@]*@([^/]+)/.exec(url)?.[1] ?? hostOf(url) ?? url;

/**
 * Leaves out what is empty, and never changes a username, password, note or field. Fields that hold a usable passkey
 * become that passkey. Ids go by position, so two reads agree.
 */
export function buildItem(parts: ItemParts): Item {
  for (const list of [parts.urls, parts.fields, parts.tags]) checkLimit('itemParts', list?.length ?? 0);
  for (const tag of parts.tags ?? []) checkLimit('tagLength', tag?.length ?? 0);
  const addresses = tidyAddresses(parts.urls);
  const isLogin = Boolean(parts.username) || Boolean(parts.password) || Boolean(parts.totp) || addresses.length > 0;
  const name = parts.siteName?.trim() ?? '';
  const item: Item = {
    type: parts.type ?? (isLogin ? 'login' : 'note'),
    siteName: name || nameFrom(addresses[0]?.url),
  };
  Object.assign(item, withoutEmpty(parts, RESHAPED));
  const given = (parts.fields ?? [])
    .filter(({ value }) => value)
    .map(({ name = '', value = '', hidden }, index) => ({ id: `f${index}`, name, value, ...(hidden && { hidden }) }));
  const [fields, passkeys] = [
    ordinaryFields({ fields: given }),
    passkeysOf({ passkeys: parts.passkeys, fields: given }),
  ];
  if (passkeys.length > 0) item.passkeys = passkeys;
  const [tags, card, identity] = [tidy(parts.tags), withoutEmpty(parts.card), withoutEmpty(parts.identity)];
  if (addresses.length > 0) item.urls = addresses.map((address, index) => ({ id: `u${index}`, ...address }));
  if (fields.length > 0) item.fields = fields;
  if (tags.length > 0) item.tags = tags;
  if (card) item.card = card;
  if (identity) item.identity = identity;
  const wifi = parts.wifi && withoutEmpty({ ...parts.wifi, hidden: isYes(parts.wifi.hidden) });
  const pin = withoutEmpty(parts.pin);
  if (wifi) item.wifi = wifi;
  if (pin) item.pin = pin;
  return item;
}

/** A time as items keep it, from a date, ISO text, or Unix seconds or milliseconds. Anything else is unknown. */
export function timeFrom(value: unknown): string | undefined {
  if (!value) return undefined;
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  const isIso = typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value);
  const ms =
    typeof number === 'number'
      ? number < 1e11
        ? number * 1000
        : number
      : isIso || value instanceof Date
        ? Number(new Date(value))
        : NaN;
  return ms > 0 && ms < Date.UTC(9999, 0) ? new Date(ms).toISOString() : undefined;
}
