import type { MonitoredType } from '@holdfast/contracts';
import { normalizeIdentifier } from '@holdfast/security-core';
import { parsePhoneNumberFromString } from 'libphonenumber-js';

export interface Identifier {
  type: MonitoredType;
  value: string;
}

/** The one form in which it is stored, hashed and looked up. Null if the text is not of that type. */
export function readIdentifier(type: MonitoredType, text: string): Identifier | null {
  const value = normalizeIdentifier(type, text);
  if (value === null) return null;
  if (type !== 'phone') return { type, value };
  const phone = parsePhoneNumberFromString(value, { extract: false });
  return phone?.isPossible() ? { type, value: phone.number } : null;
}

export const keyOf = ({ type, value }: Identifier) => `${type}:${value}`;

export function identifierOf(key: string): Identifier {
  const colon = key.indexOf(':');
  return { type: key.slice(0, colon) as MonitoredType, value: key.slice(colon + 1) };
}
