import type { Item } from '@holdfast/vault-core';
import { expiryOf } from '@holdfast/vault-core/items';
import type { FieldValues } from '../../messaging/commands.ts';

function cardValues({ holder, number, code, ...card }: NonNullable<Item['card']>): FieldValues {
  const { expiryMonth: month, expiryYear: year } = expiryOf(card);
  return {
    'cc-name': holder,
    'cc-number': number?.replace(/[\s-]/g, ''),
    'cc-csc': code,
    'cc-exp': month && year && `${year}-${month}`,
    'cc-exp-month': month,
    'cc-exp-year': year,
  };
}

function identityValues(identity: NonNullable<Item['identity']>, roles: readonly string[]): FieldValues {
  const { fullName = '', street = '', birthDate = '' } = identity;
  const [given, ...otherNames] = fullName.trim().split(/\s+/);
  const family = otherNames.pop();
  const [firstLine, ...otherLines] = street.trim().split(/\s*\n\s*/);
  const oneLine = [firstLine, ...otherLines].join(', ');
  // Only a date in this order is certain.
  const [bday, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(birthDate.trim()) ?? [];
  return {
    name: fullName,
    'given-name': roles.includes('additional-name') ? given : [given, ...otherNames].join(' '),
    'additional-name': otherNames.join(' '),
    'family-name': family,
    email: identity.email,
    tel: identity.phone,
    organization: identity.company,
    'street-address': oneLine,
    'address-line1': roles.includes('address-line2') ? firstLine : oneLine,
    'address-line2': otherLines.join(', '),
    'address-level2': identity.city,
    'address-level1': identity.region,
    'postal-code': identity.postalCode,
    country: identity.country,
    bday,
    'bday-year': year,
    'bday-month': month,
    'bday-day': day,
  };
}

/** A card's PIN and an identity's document numbers have no role, so they never go to a page. */
export function personalValues({ type, card = {}, identity = {} }: Item, roles: readonly string[]): FieldValues {
  return type === 'card' ? cardValues(card) : identityValues(identity, roles);
}
