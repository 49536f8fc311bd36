import { type Field, hasHint, isTyped } from './field.ts';
import { followsOr } from './text.ts';
import type { Tree } from './tree.ts';
import type { FormKind, Role } from './types.ts';
import { CURRENT, NEW, PASSWORD, REPEAT } from './words/account.ts';

/** Also true of a password that is being shown as text, and false of the other secrets that sites mask. */
export function isPassword({ type, hint, words }: Field): boolean {
  if (type !== 'password') return type === 'text' && hint === 'password';
  if (hint === 'unrelated') return PASSWORD.test(words) && !/ (answer|hint) /.test(words);
  return !['never', 'cc-csc', 'cc-number', 'one-time-code'].includes(hint ?? '');
}

export const saysCurrent = ({ words }: Field): boolean => CURRENT.test(words) && !NEW.test(words);

export const saysNew = ({ words }: Field): boolean => NEW.test(words) || REPEAT.test(words);

/** In a change of password: the field that says so, or the first if the rest are enough for a new one. */
function currentPasswordOf(passwords: Field[]): Field | undefined {
  const [first, second, third] = passwords;
  const named = passwords.find(saysCurrent);
  if (named || !first || !second || NEW.test(first.words)) return named;
  const secondIsNew = NEW.test(second.words) && !REPEAT.test(second.words);
  return third || secondIsNew || first.autocomplete.includes('current-password') ? first : undefined;
}

/** Of two ways to name the account, the first, unless it takes several fields: a login has one username. */
function usualWayOf(fields: Field[], tree: Tree): Field[] {
  const second = fields.findIndex(({ element }, index) => index > 0 && followsOr(element, tree));
  return second === 1 ? fields.slice(0, 1) : fields.slice(Math.max(0, second));
}

/** The account in a sign-in: the fields that say so, or else whatever is typed just before the password. */
function accountFieldsOf(fields: Field[], tree: Tree): Field[] {
  const isCandidate = (field: Field) =>
    isTyped(field) && !isPassword(field) && !hasHint([field], 'never', 'one-time-code');
  const isNamed = (field: Field) => hasHint([field], 'username', 'email');
  const all = fields.filter(isCandidate);
  const password = fields.findIndex(isPassword);
  const before = password < 0 ? all : fields.slice(0, password).filter(isCandidate);
  if (before.some(isNamed)) return before.filter(isNamed);
  if (before.length === 0) return all.filter(isNamed);
  const usual = usualWayOf(before, tree);
  const likeliest = usual.findLast((field) => hasHint([field], 'account', 'tel', 'cc-number'));
  if (likeliest) return [likeliest];
  if (password < 0) return usual.length === 1 && !hasHint(fields, 'one-time-code') ? usual : [];
  const related = usual.filter(({ hint }) => hint !== 'unrelated');
  return (related.length > 0 ? related : usual).slice(-1);
}

function usernamesOf(fields: Field[], kind: FormKind, tree: Tree): Field[] {
  if (kind === 'sign-in') return accountFieldsOf(fields, tree);
  const named = fields.filter((field) => field.hint === 'username' && isTyped(field));
  if (named.length > 0 || kind === 'other') return named;
  const typed = fields.filter((field) => isTyped(field) && field.hint !== 'never');
  // A phone number is the account when it is all that comes before the password.
  const [first, second] = typed;
  if (first?.hint === 'tel' && second && isPassword(second)) return [first];
  // A member's number was given by the site, and is not what the user signs up with.
  return typed
    .filter((field) => field.hint === 'account' && !isPassword(field) && !field.words.includes(' number '))
    .slice(0, 1);
}

/** The roles of the account and the passwords, which depend on the kind of form. */
export function signInRoles(fields: Field[], kind: FormKind, tree: Tree): Map<Field, Role> {
  const roles = new Map<Field, Role>(usernamesOf(fields, kind, tree).map((field) => [field, 'username']));
  const passwords = fields.filter(isPassword);
  const current = kind === 'change-password' ? currentPasswordOf(passwords) : undefined;
  for (const field of passwords)
    roles.set(field, kind === 'sign-in' || field === current ? 'current-password' : 'new-password');
  return roles;
}
