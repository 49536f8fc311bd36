import { dequal } from 'dequal';
import { webAddress } from './address.ts';
import type { Item, ItemEdit } from './item.ts';
import { ordinaryFields, passkeysOf, withoutPasskeys } from './passkeys.ts';

type Edited =
  'type' | 'siteName' | 'urls' | 'username' | 'password' | 'totp' | 'notes' | 'tags' | 'fields' | 'card' | 'identity';

/** An item as its editor holds it, with nothing left out. A passkey that lies in custom fields is among `passkeys` only. */
export type ItemForm = Required<Pick<Item, Edited | 'passkeys' | 'favorite' | 'critical'>>;

export interface FormFault {
  /** A field of the form, or the id of one of its addresses. */
  field: string;
  message: string;
}

export const newEntryId = (): string => crypto.randomUUID().slice(0, 8);

export function formOf(item?: Item): ItemForm {
  const { type = 'login', siteName = '', username = '', password = '', totp = '', notes = '' } = item ?? {};
  const { urls = [], tags = [], card = {}, identity = {}, favorite = false, critical = false } = item ?? {};
  const login = { urls, username, password, totp, passkeys: passkeysOf(item ?? {}), critical };
  return { type, siteName, ...login, notes, tags, fields: ordinaryFields(item ?? {}), card, identity, favorite };
}

// An address that was imported, such as an app's, need not be a web address to stay.
const isKept = ({ id, url }: ItemForm['urls'][number], editing?: Item) =>
  editing?.urls?.some((old) => old.id === id && old.url === url);

/** The first fault, in the order that the fields are checked. Only a new login with no passkey needs a username and password. */
export function findFault(form: ItemForm, editing?: Item): FormFault | undefined {
  const isLogin = form.type === 'login';
  if (!form.siteName.trim())
    return { field: 'siteName', message: isLogin ? 'Site name is required' : 'Name is required' };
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

const filled = <Parts extends Record<string, string | undefined>>(parts: Parts) =>
  Object.fromEntries(Object.entries(parts).filter(([, value]) => value)) as Parts;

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
  }),
);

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
    card: filled(form.card),
    identity: filled(form.identity),
  };
  const isChanged = (field: keyof ItemForm) =>
    !dequal(form[field], before[field]) && (OWNER.get(field) ?? form.type) === form.type;
  const changed = Object.entries(tidy).filter(
    ([field]) => field !== 'fields' && field !== 'passkeys' && isChanged(field as keyof ItemForm),
  );
  return { ...Object.fromEntries(changed), ...storedParts(form, before, editing) };
}
