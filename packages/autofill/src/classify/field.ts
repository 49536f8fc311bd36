import { hintFromOptions } from './select-options.ts';
import { textNear, wordsIn } from './text.ts';
import { attributeOf, type Tree, treeRootOf } from './tree.ts';
import type { Control, Role } from './types.ts';
import * as account from './words/account.ts';
import * as card from './words/card.ts';
import * as identity from './words/identity.ts';
import { NEVER_FILLED, SEARCH, UNRELATED } from './words/left-alone.ts';
import { TEXT_LIMIT } from './words/match.ts';

/** What a field says of itself. Those that are not roles need the rest of the form to become one. */
export type Hint =
  | Exclude<Role, 'current-password' | 'new-password'>
  | ('password' | 'account' | 'code' | 'security-code' | 'some-name' | 'address' | 'day' | 'month' | 'year')
  | ('unrelated' | 'never');

export interface Field {
  element: Control;
  /** The `type` of an input, or else `select-one` or `textarea`. */
  type: string;
  autocomplete: string;
  /** All that the field says of itself, as words. */
  words: string;
  hint: Hint | undefined;
}

/** A text gives the first hint that fits, so "e-mail address" comes before "address". A vague word counts for less. */
const RULES: [RegExp, Hint, strength?: number][] = [
  [identity.POSTAL_CODE, 'postal-code'],
  [UNRELATED, 'unrelated'],
  [card.CARD_CODE, 'cc-csc'],
  [card.CARD_NAME, 'cc-name'],
  [card.EXPIRY, 'cc-exp'],
  [account.SECURITY_CODE, 'security-code'],
  [card.CARD_NUMBER, 'cc-number'],
  [account.ONE_TIME_CODE, 'one-time-code'],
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
  [identity.ORGANIZATION, 'organization'],
  [identity.CITY, 'address-level2'],
  [identity.REGION, 'address-level1'],
  [identity.SECOND_LINE, 'address-line2'],
  [identity.STREET, 'address-line1'],
  [SEARCH, 'unrelated'],
  [identity.NAME, 'some-name', 0.5],
  [identity.ADDRESS, 'address', 0.4],
  [card.MONTH, 'month', 0.3],
  [card.YEAR, 'year', 0.3],
  [card.DAY, 'day', 0.3],
  [account.CODE, 'code', 0.3],
  [account.ACCOUNT, 'account', 0.1],
];

const TOKENS = new Map<string, Hint>([
  ...RULES.map(([, hint]) => [hint, hint] as const).filter(([hint]) =>
    /-|^(name|email|username|tel|country|bday|organization)$/.test(hint),
  ),
  ...(['cc-exp-month', 'cc-exp-year', 'bday-day', 'bday-month', 'bday-year', 'street-address'] as const).map(
    (role) => [role, role] as const,
  ),
  ['current-password', 'password'],
  ['new-password', 'password'],
  ['tel-national', 'tel'],
  ['country-name', 'country'],
]);

type Vote = [Hint | undefined, weight: number];

function voteOf(words: string, weight: number): Vote {
  const [, hint, strength = 1] = (words && RULES.find(([pattern]) => pattern.test(words))) || [];
  return [hint, weight * strength];
}

function winnerOf(votes: Vote[]): Hint | undefined {
  const totals = new Map<Hint, number>();
  for (const [hint, weight] of votes) if (hint) totals.set(hint, (totals.get(hint) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The token that names the value, without `shipping` before it or `webauthn` after it. */
function autocompleteOf(element: Control): string {
  const tokens = (attributeOf(element, 'autocomplete') ?? '').slice(0, TEXT_LIMIT).toLowerCase().split(' ');
  return tokens.find((token) => TOKENS.has(token)) ?? '';
}

/** Weighs what a field's attributes, label and neighbouring text say. */
export function readField(element: Control, tree: Tree, labelOf: (control: Control) => string): Field {
  const { type } = element;
  const autocomplete = autocompleteOf(element);
  const root = treeRootOf(element);
  // A component often keeps the name and label, and its inner field has neither.
  const wordsOf = (name: string) =>
    wordsIn(element, name) || (root instanceof ShadowRoot ? wordsIn(root.host, name) : '');

  const label = labelOf(element) || wordsOf('aria-label') || wordsOf('label');
  const placeholder = wordsOf('placeholder') || wordsOf('title');
  const near = label ? '' : textNear(element, tree);
  const name = wordsOf('name') || wordsIn(element, 'formcontrolname', 'ng-model');
  const id = wordsOf('id');
  const extra = wordsIn(element, 'data-testid', 'data-test', 'data-qa', 'autocomplete');
  const own = label + placeholder + name + id;
  const field = { element, type, autocomplete, words: own + (placeholder ? '' : near) };
  if (NEVER_FILLED.test(field.words)) return { ...field, hint: 'never' };

  const hint = winnerOf([
    // Sites put `new-password` on any field to keep browsers from filling it.
    [TOKENS.get(autocomplete), autocomplete.endsWith('password') ? 0 : 6],
    [type === 'email' ? 'email' : undefined, 4],
    [type === 'search' ? 'unrelated' : undefined, 4],
    [type === 'tel' ? 'tel' : undefined, 0.2],
    [element instanceof HTMLSelectElement ? hintFromOptions(element) : undefined, 2.5],
    voteOf(label, 4),
    voteOf(placeholder, 3),
    voteOf(name, 3.1),
    voteOf(id, 2),
    voteOf(near, 1.9),
    voteOf(extra.replace(/ (new|current) password /, ' '), 1),
  ]);
  return { ...field, hint };
}
