/** What every authenticator app keeps of an account, and how that becomes a login with no password. */
import type { Draft } from '../readers/draft.ts';
import { textOf } from '../readers/json.ts';

const OTHER_KINDS = new Map([
  ['hotp', 'counter-based (HOTP)'],
  ['motp', 'mOTP'],
  ['yandex', 'Yandex'],
  ['yaotp', 'Yandex'],
]);

export interface Account {
  issuer: string;
  name: string;
  /** An otpauth address, or empty if the app has no key for it. */
  address: string;
}

/** The kind stays in the address, so that one which Holdfast cannot make is never taken for a time-based code. */
export function addressOf(stated: string, settings: Record<string, unknown>): string {
  if (!textOf(settings.secret)) return '';
  const kind = stated.trim().toLowerCase();
  const isKnown = kind === 'totp' || kind === 'steam' || OTHER_KINDS.has(kind);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...settings, kind: isKnown ? '' : stated }))
    if (textOf(value)) query.set(name, textOf(value));
  return `otpauth://${isKnown ? kind : 'unknown'}/?${query.toString()}`;
}

/** A label is `Issuer:account` or the account alone, and either part may have colons of its own. */
export function putLabelled(draft: Draft, label: string, issuer: string, address: string): void {
  const colon = issuer && label.startsWith(`${issuer}:`) ? issuer.length : label.indexOf(':');
  const prefix = label.slice(0, Math.max(colon, 0)).trim();
  if (issuer && prefix && prefix.toLowerCase() !== issuer.trim().toLowerCase()) draft.field('Label', label, false);
  putAccount(draft, { issuer: issuer || prefix, name: label.slice(colon + 1).trim(), address });
}

export function putAccount(draft: Draft, { issuer, name, address }: Account): void {
  draft.type = 'login';
  draft.name = issuer.trim() || name;
  draft.put('username', name);
  draft.put('totp', address);
  if (!address) draft.skip = 'It has no authenticator key.';
  const [, scheme = '', host = ''] = /^(\w+):\/\/(\w*)/.exec(address.toLowerCase()) ?? [];
  const kind = OTHER_KINDS.get(scheme === 'otpauth' ? host : scheme);
  if (kind)
    draft.itemWarnings.push(`Holdfast does not make ${kind} codes, so keep this account in your authenticator app.`);
}
