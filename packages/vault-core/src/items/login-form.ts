import { webAddress } from './address.ts';
import type { Item, ItemEdit } from './item.ts';

export interface LoginForm {
  siteName: string;
  siteUrl: string;
  username: string;
  password: string;
  notes: string;
}

export interface FormFault {
  field: keyof LoginForm;
  message: string;
}

export function loginFormOf(item?: Item): LoginForm {
  const { siteName = '', urls = [], username = '', password = '', notes = '' } = item ?? {};
  return { siteName, siteUrl: urls[0]?.url ?? '', username, password, notes };
}

/** The first fault, in the order that the fields are checked. An item that exists may lack a username or password. */
export function findFault(form: LoginForm, editing?: Item): FormFault | undefined {
  if (!form.siteName.trim()) return { field: 'siteName', message: 'Site name is required' };
  if (!editing && !form.username.trim()) return { field: 'username', message: 'Username is required' };
  if (!editing && !form.password.trim()) return { field: 'password', message: 'Password is required' };
  // An address that was imported, such as an app's, need not be a web address to stay.
  const isNewAddress = form.siteUrl.trim() !== '' && form.siteUrl !== loginFormOf(editing).siteUrl;
  if (isNewAddress && !webAddress(form.siteUrl)) return { field: 'siteUrl', message: 'Please enter a valid URL' };
  return undefined;
}

function withFirstAddress(urls: Item['urls'] = [], typed: string): Item['urls'] {
  const [first, ...rest] = urls;
  const url = webAddress(typed);
  return url ? [{ id: crypto.randomUUID().slice(0, 8), ...first, url }, ...rest] : rest;
}

/** Only what the user changed, so that text they did not touch stays exactly as it was. A password is never trimmed. */
export function editFrom(form: LoginForm, editing?: Item): ItemEdit {
  const before = loginFormOf(editing);
  const changed = (field: keyof LoginForm) => form[field] !== before[field];
  return {
    ...(changed('siteName') && { siteName: form.siteName.trim() }),
    ...(changed('siteUrl') && { urls: withFirstAddress(editing?.urls, form.siteUrl) }),
    ...(changed('username') && { username: form.username.trim() }),
    ...(changed('password') && { password: form.password }),
    ...(changed('notes') && { notes: form.notes }),
  };
}
