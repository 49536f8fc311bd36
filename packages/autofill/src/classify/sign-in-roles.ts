import type { Field } from './field.ts';
import type { FormKind, Role } from './types.ts';
import { CURRENT, NEW, PASSWORD, REPEAT, USERNAME } from './words/account.ts';

type Roles = [Field, Role][];

const OTHER_SECRETS = new Set(['never', 'cc-csc', 'cc-number', 'one-time-code', 'security-code', 'unrelated']);

/** Also true of a password that is being shown as text. */
export function isPassword({ type, hint, words }: Field): boolean {
  if (type !== 'password') return type === 'text' && hint === 'password';
  return !OTHER_SECRETS.has(hint ?? '') || (hint === 'unrelated' && PASSWORD.test(words));
}

export const saysCurrent = ({ words }: Field): boolean => CURRENT.test(words);

export const saysNew = ({ words }: Field): boolean => NEW.test(words) || REPEAT.test(words);

const isTyped = ({ element, type }: Field) =>
  element instanceof HTMLInputElement && type !== 'date' && type !== 'month';

function passwordRoles(passwords: Field[], kind: FormKind): Roles {
  const [first, second] = passwords;
  function isCurrent(field: Field): boolean {
    if (kind !== 'change-password') return kind === 'sign-in';
    if (passwords.some(saysCurrent)) return saysCurrent(field) && !REPEAT.test(field.words);
    if (field !== first || !second || NEW.test(field.words)) return false;
    return (
      passwords.length > 2 ||
      field.autocomplete === 'current-password' ||
      (!REPEAT.test(second.words) && NEW.test(second.words))
    );
  }
  return passwords.map((field) => [field, isCurrent(field) ? 'current-password' : 'new-password']);
}

/** The field for the account in a sign-in: one that says so, or else whatever is typed before the password. */
function accountOf(fields: Field[]): Field[] {
  const password = fields.findIndex(isPassword);
  const typed = (password > 0 ? fields.slice(0, password) : fields).filter(
    (field) => isTyped(field) && !isPassword(field),
  );
  const named = typed.filter(({ hint }) => hint === 'username' || hint === 'email');
  if (named.length > 0) return named;
  const possible = typed.filter(({ hint, words }) => {
    if (hint === 'never' || hint === 'one-time-code') return false;
    if (hint === 'unrelated') return USERNAME.test(words);
    return password > 0 || hint === 'account' || hint === 'tel';
  });
  const vague = possible.filter(({ hint }) => hint === 'account');
  return (vague.length > 0 ? vague : possible).slice(-1);
}

/** The boxes of a code that is typed one character to a box. */
export function codeBoxesOf(fields: Field[]): Field[] {
  const boxes = fields.filter(
    (field) =>
      isTyped(field) &&
      field.hint !== 'never' &&
      field.element instanceof HTMLInputElement &&
      (field.element.maxLength === 1 || field.element.max === '9'),
  );
  return boxes.length >= 4 && boxes.length <= 8 ? boxes : [];
}

export function signInRoles(fields: Field[], kind: FormKind): Roles {
  const passwords = fields.filter(isPassword);
  const account =
    kind === 'sign-in'
      ? accountOf(fields)
      : fields.filter(
          ({ hint }) =>
            hint === 'username' ||
            (hint === 'account' && passwords.length > 0 && !fields.some((other) => other.hint === 'username')),
        );
  return [
    ...fields.filter(({ hint }) => hint === 'one-time-code').map((field): Roles[number] => [field, 'one-time-code']),
    ...account.filter(isTyped).map((field): Roles[number] => [field, 'username']),
    ...passwordRoles(passwords, kind),
  ];
}
