import { type Field, hasHint, isTyped } from './field.ts';
import type { Group } from './group.ts';
import { BUTTON_WEIGHT, type Scores, scoresOf } from './purpose.ts';
import { isPassword, saysCurrent, saysNew } from './sign-in-roles.ts';
import { proseOf } from './text.ts';
import type { Tree } from './tree.ts';
import type { FormKind } from './types.ts';
import { NEWSLETTER } from './words/purpose.ts';

/** What a site asks of a new customer, and not of one who signs in. */
const isPersonal = ({ hint = 'unrelated' }: Field) =>
  /^(name|given|family|bday|address|postal|street|cc-(csc|exp))/.test(hint);

function kindWithOnePassword(password: Field, fields: Field[], scores: Scores): FormKind {
  let forNew =
    Math.max(scores['sign-up'], scores['change-password']) + 2.5 * Math.min(3, fields.filter(isPersonal).length);
  let forCurrent = scores['sign-in'];
  if (hasHint(fields, 'email') && hasHint(fields, 'username', 'some-name')) forNew += 2;
  // Sign-ins say `new-password` too, to keep browsers from filling them.
  if (password.autocomplete.includes('new-password')) forNew += 2;
  if (password.autocomplete.includes('current-password')) forCurrent += 3;
  if (saysNew(password)) forNew += 4;
  if (saysCurrent(password)) return 'sign-in';
  if (forCurrent >= forNew) return 'sign-in';
  return scores['change-password'] > scores['sign-up'] ? 'change-password' : 'sign-up';
}

function kindWithPasswords(first: Field, others: Field[], fields: Field[], scores: Scores): FormKind {
  const asksForNew = others.some((field) => saysNew(field) || field.autocomplete.includes('new-password'));
  if (
    asksForNew &&
    (saysCurrent(first) || (first.autocomplete.includes('current-password') && scores['sign-up'] === 0))
  )
    return 'change-password';
  // Some sign-ins have a second box, to show the password in or for a PIN.
  const signsIn = !others.some(saysNew) && scores['sign-in'] >= BUTTON_WEIGHT;
  if (signsIn && kindWithOnePassword(first, fields, scores) === 'sign-in') return 'sign-in';
  const lead = scores['change-password'] - scores['sign-up'];
  if (lead !== 0) return lead > 0 ? 'change-password' : 'sign-up';
  const asksWho = fields.some(isPersonal) || hasHint(fields, 'email', 'username', 'account', 'tel');
  const isSignUp = fields.filter(isPersonal).length > 1 || (asksWho && others.length === 1);
  return isSignUp ? 'sign-up' : 'change-password';
}

function kindWithNoPassword({ root, fields, buttons }: Group, scores: Scores, tree: Tree): FormKind {
  const isShort = !fields.some((field) => isPersonal(field) || field.type === 'textarea');
  if (isShort && hasHint(fields, 'one-time-code')) return 'sign-in';
  const { 'sign-in': signIn, 'sign-up': signUp, other } = scores;
  // A newsletter's button says "sign up" too, and in some languages "sign in".
  if (other > 1 && other >= signIn - BUTTON_WEIGHT + 2) return 'other';
  if (!hasHint(fields, 'username') && NEWSLETTER.test(proseOf(root, tree))) return 'other';
  if (signUp > signIn) {
    const isSure = hasHint(fields, 'username') || (signUp > BUTTON_WEIGHT && hasHint(fields, 'email', 'tel'));
    return isSure ? 'sign-up' : 'other';
  }
  // A form that asks for a link to reset the password looks like a first step.
  if (!isShort || scores['change-password'] > signIn) return 'other';
  const typed = fields.filter((field) => isTyped(field) && field.hint !== 'never');
  const continues = buttons.some(({ action }) => action === 'next');
  if (signIn >= 2 || (signIn > 0 && continues)) return 'sign-in';
  return typed.length === 1 && (hasHint(typed, 'username') || (continues && hasHint(typed, 'email')))
    ? 'sign-in'
    : 'other';
}

export function kindOf(group: Group, tree: Tree): FormKind {
  const scores = scoresOf(group, tree);
  const [first, ...others] = group.fields.filter(isPassword);
  if (!first) return kindWithNoPassword(group, scores, tree);
  if (others.length === 0) return kindWithOnePassword(first, group.fields, scores);
  return kindWithPasswords(first, others, group.fields, scores);
}
