import { dequal } from 'dequal';
import { webAddress } from './address.ts';
import { expiryFault, withTidyExpiry } from './card-expiry.ts';
import { ITEM_TYPES } from './entries.ts';
import type { Item, ItemEdit } from './item.ts';
import { ordinaryFields, passkeysOf, withoutPasskeys } from './passkeys.ts';
import { networkFault, OPEN_NETWORK } from './wifi.ts';

type Edited = 'type' | 'siteName' | 'urls' | 'username' | 'password' | 'totp' | 'notes' | 'tags' | 'fields';
type Parts = 'card' | 'identity' | 'wifi' | 'pin';

/** An item as its editor holds it, with nothing left out. A passkey that lies in custom fields is among `passkeys` only. */
export type ItemForm = Required<Pick<Item, Edited | Parts | 'passkeys' | 'favorite' | 'critical'>>;

export interface FormFault {
  /** A field of the form, a part such as `card.expiryYear`, or the id of one of its addresses. */
  field: string;
  message: string;
}

export const newEntryId = (): string => crypto.randomUUID().slice(0, 8);

export function formOf(item?: Item): ItemForm {
  const { type = 'login', siteName = '', username = '', password = '', totp = '', notes = '' } = item ?? {};
  const { urls = [], tags = [], card = {}, identity = {}, favorite = false, critical = false } = item ?? {};
  const login = { urls, username, password, totp, passkeys: passkeysOf(item ?? {}), critical };
  const parts = { card, identity, wifi: item ? (item.wifi ?? {}) : { security: 'WPA2' }, pin: item?.pin ?? {} };
  return { type, siteName, ...login, notes, tags, fields: ordinaryFields(item ?? {}), ...parts, favorite };
}

// An address that was imported, such as an app's, need not be a web address to stay.
const isKept = ({ id, url }: ItemForm['urls'][number], editing?: Item) =>
  editing?.urls?.some((old) => old.id === id && old.url === url);

/** The first fault, in the order that the fields are checked. Only a new login with no passkey needs a username and password. */
export function findFault(form: ItemForm, editing?: Item): FormFault | undefined {
  const isLogin = form.type === 'login';
  if (!form.siteName.trim())
    return { field: 'siteName', message: isLogin ? 'Site name is required' : 'Name is required' };
  if (form.type === 'card') return expiryFault(form.card, editing?.card ?? {});
  if (form.type === 'wifi') return networkFault(form.wifi, editing && (editing.wifi ?? {}));
  if (form.type === 'pin' && !form.pin.code?.trim() && (!editing || editing.pin?.code?.trim()))
    return { field: 'pin.code', message: 'PIN is required' };
  if (!isLogin) return undefined;
  const needsBoth = !editing && form.passkeys.length === 0;
  if (needsBoth && !form.username.trim()) return { field: 'username', message: 'Username is required' };
  if (needsBoth && !form.password.trim()) return { field: 'password', message: 'Password is required' };
  const bad = form.urls.find((entry) => entry.url.trim() && !webAddress(entry.url) && !isKept(entry, editing));
  return bad && { field: bad.id, message: 'Please enter a valid URL' };
}

export function tidyTags(tags: readonly string[]): string[] {
  return [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))];
}

const filled = <Values extends Record<string, string | boolean | undefined>>(parts: Values) =>
  Object.fromEntries(Object.entries(parts).filter(([, value]) => value)) as Values;

/** What belongs to one type. A new item drops what was typed for another before the type was switched. */
const OWNER = new Map(
  Object.entries({
    urls: 'login',
    username: 'login',
    password: 'login',
    totp: 'login',
    critical: 'login',
    card: 'card',
    identity: 'identity',
    wifi: 'wifi',
    pin: 'pin',
  }),
);

/** The names of the other types under which a new item has something typed, which saving it would drop. */
export function typesLeftOut(form: ItemForm): string[] {
  const blank = formOf();
  const typed: ItemForm = {
    ...form,
    urls: form.urls.filter(({ url }) => url.trim()),
    card: filled(form.card),
    identity: filled(form.identity),
    wifi: { ...filled(form.wifi), security: blank.wifi.security },
    pin: filled(form.pin),
  };
  const fields = (Object.keys(blank) as (keyof ItemForm)[]).filter((field) => !dequal(typed[field], blank[field]));
  return Object.entries(ITEM_TYPES).flatMap(([type, name]) =>
    type !== form.type && fields.some((field) => OWNER.get(field) === type) ? name : [],
  );
}

/** The item's passkeys and fields as they are to be stored. An imported passkey that stays keeps its fields as they were. */
function storedParts(form: ItemForm, before: ItemForm, editing: Pick<Item, 'passkeys' | 'fields'> = {}) {
  const lacking = (some: ItemForm, other: ItemForm) =>
    some.passkeys.filter(({ id }) => !other.passkeys.some((passkey) => passkey.id === id));
  const kept = withoutPasskeys(
    editing,
    lacking(before, form).map(({ id }) => id),
  );
  const fields = dequal(form.fields, before.fields)
    ? kept.fields
    : [
        ...form.fields.filter(({ name, value }) => name || value),
        ...kept.fields.filter((field) => !before.fields.includes(field)),
      ];
  const passkeys = [...kept.passkeys, ...lacking(form, before)];
  return {
    ...(!dequal(fields, editing.fields ?? []) && { fields }),
    ...(!dequal(passkeys, editing.passkeys ?? []) && { passkeys }),
  };
}

/** Only what the user changed, so that text they did not touch stays exactly as it was. A password is never trimmed. */
export function editFrom(form: ItemForm, editing?: Item): ItemEdit {
  const before = formOf(editing);
  const isNowOpen = form.wifi.security === OPEN_NETWORK && before.wifi.security !== OPEN_NETWORK;
  const tidy: ItemForm = {
    ...form,
    siteName: form.siteName.trim(),
    username: form.username.trim(),
    totp: form.totp.trim(),
    urls: form.urls.flatMap((entry) => {
      const url = isKept(entry, editing) ? entry.url : webAddress(entry.url);
      const { match, ...rest } = entry;
      return url ? [{ ...rest, url, ...(match !== undefined && { match }) }] : [];
    }),
    tags: tidyTags(form.tags),
    card: filled(withTidyExpiry(form.card, before.card)),
    identity: filled(form.identity),
    wifi: filled(isNowOpen ? { ...form.wifi, password: undefined } : form.wifi),
    pin: filled(form.pin),
  };
  const isChanged = (field: keyof ItemForm) =>
    !dequal(form[field], before[field]) && (OWNER.get(field) ?? form.type) === form.type;
  const changed = Object.entries(tidy).filter(
    ([field]) => field !== 'fields' && field !== 'passkeys' && isChanged(field as keyof ItemForm),
  );
  return { ...Object.fromEntries(changed), ...storedParts(form, before, editing) };
}
