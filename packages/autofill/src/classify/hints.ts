import { type Role, ROLES } from './types.ts';
import * as account from './words/account.ts';
import * as card from './words/card.ts';
import * as identity from './words/identity.ts';
import { COUPON, LOOK_ALIKE, SEARCH, UNRELATED } from './words/left-alone.ts';

export type DatePart = 'day' | 'month' | 'year';

/**
 * What a field says of itself. Those that are not roles need the rest of the form to become one. An `unrelated` field
 * is still the account if it stands before a sign-in's password, and a `never` field is not.
 */
export type Hint =
  | Role
  | DatePart
  | ('password' | 'account' | 'code' | 'security-code' | 'some-name' | 'address' | 'unrelated' | 'never');

/** A text gives the first hint that fits, so "e-mail address" comes before "address". A vague word counts for less. */
const RULES: [RegExp, Hint, strength?: number][] = [
  [SEARCH, 'never'],
  [COUPON, 'never'],
  [identity.POSTAL_CODE, 'postal-code'],
  [LOOK_ALIKE, 'unrelated'],
  [card.CARD_CODE, 'cc-csc'],
  [card.EXPIRY, 'cc-exp'],
  [account.SECURITY_CODE, 'security-code'],
  [card.CARD_NUMBER, 'cc-number'],
  [account.ONE_TIME_CODE, 'one-time-code'],
  [account.VERIFICATION_CODE, 'one-time-code'],
  [identity.FULL_NAME, 'name'],
  [account.EMAIL, 'email'],
  [account.USERNAME, 'username'],
  [account.PASSWORD, 'password'],
  [identity.BIRTH, 'bday'],
  [identity.MIDDLE_NAME, 'additional-name'],
  [identity.FAMILY_NAME, 'family-name'],
  [identity.GIVEN_NAME, 'given-name'],
  [identity.COUNTRY, 'country'],
  [identity.PHONE, 'tel'],
  [identity.CITY, 'address-level2'],
  [identity.REGION, 'address-level1'],
  [identity.SECOND_LINE, 'address-line2'],
  [identity.STREET, 'address-line1'],
  [identity.APARTMENT, 'address-line2'],
  [identity.ORGANIZATION, 'organization'],
  [card.CARD_NAME, 'cc-name'],
  [account.ACCOUNT_ID, 'account'],
  [UNRELATED, 'unrelated', 0.5],
  [identity.NAME, 'some-name', 0.5],
  [identity.ADDRESS, 'address', 0.4],
  [card.MONTH, 'month', 0.3],
  [card.YEAR, 'year', 0.3],
  [card.DAY, 'day', 0.3],
  [account.CODE, 'code', 0.3],
  [account.ACCOUNT, 'account', 0.1],
];

export type Vote = [hint: Hint | undefined, weight: number];

export function voteOfWords(words: string, weight: number): Vote {
  const [, hint, strength = 1] = (words ? RULES.find(([pattern]) => pattern.test(words)) : undefined) ?? [];
  return [hint, weight * strength];
}

// Sites put the first two on any field to keep browsers from filling it, so they count for less than a label.
const TOKEN_VOTES = new Map<string, Vote>([
  ['new-password', [undefined, 0]],
  ['one-time-code', ['one-time-code', 2.5]],
  ['current-password', ['password', 1.5]],
  ['tel-national', ['tel', 6]],
  ['country-name', ['country', 6]],
  ['nickname', ['unrelated', 7]],
]);

export const asRole = (hint: string | undefined): Role | undefined => ROLES.find((role) => role === hint);

export const voteOfToken = (token: string): Vote => TOKEN_VOTES.get(token) ?? [asRole(token), 6];

export function winnerOf(votes: Vote[]): Hint | undefined {
  const totals = new Map<Hint, number>();
  for (const [hint, weight] of votes) if (hint) totals.set(hint, (totals.get(hint) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The one part of a date that a text names. "MM/YY" names two, and "birthday" none. */
export function datePartIn(words: string): DatePart | undefined {
  const [day, month, year] = [
    card.DAY.test(words.replace(/(birth|b) ?day/g, '')),
    card.MONTH.test(words),
    card.YEAR.test(words),
  ];
  if (Number(day) + Number(month) + Number(year) !== 1) return undefined;
  if (day) return 'day';
  return month ? 'month' : 'year';
}
