import { rankButtons } from './buttons.ts';
import type { Field } from './field.ts';
import type { Group } from './group.ts';
import { isPassword, saysCurrent, saysNew } from './sign-in-roles.ts';
import { textOf, wordsIn } from './text.ts';
import { ancestorsOf, documentOf, type Tree } from './tree.ts';
import type { FormKind } from './types.ts';
import { toWords } from './words/match.ts';
import * as purpose from './words/purpose.ts';

const PERSONAL = /name$|^(bday|address|postal|cc-|street)/;

const isPersonal = ({ hint }: Field) => hint !== 'username' && hint !== 'some-name' && PERSONAL.test(hint ?? '');

/** Texts that tell a form's purpose, and how far each is trusted. */
function contextOf({ root, parts, fields }: Group, tree: Tree): [words: string, weight: number][] {
  const page = documentOf(root);
  const firstField = parts.findIndex(({ kind }) => kind === 'control');
  const heading = parts.slice(0, firstField).findLast(({ kind }) => kind === 'heading');
  return [
    [heading ? textOf(heading.element, tree) : '', 2.5],
    [wordsIn(root, 'id', 'name', 'class', 'aria-label'), 2],
    [toWords(root instanceof HTMLFormElement ? wordsIn(root, 'action') : ''), 2],
    [fields.map(({ element }) => wordsIn(element, 'name', 'id')).join(''), 1.5],
    [
      ancestorsOf(root, tree, 3)
        .map((ancestor) => wordsIn(ancestor, 'id', 'class'))
        .join(''),
      1,
    ],
    [toWords(Reflect.get(Document.prototype, 'title', page)), 1],
    [toWords(page.location.pathname), 1],
  ];
}

/** How much speaks for each purpose. */
function weigh(group: Group, tree: Tree): Record<FormKind, number> {
  const score = { 'sign-in': 0, 'sign-up': 0, 'change-password': 0, other: 0 };
  for (const [words, weight] of contextOf(group, tree)) {
    if (purpose.SIGN_IN.test(words)) score['sign-in'] += weight;
    if (purpose.SIGN_UP.test(words)) score['sign-up'] += weight;
    if (purpose.CHANGE_PASSWORD.test(words)) score['change-password'] += weight;
    if (purpose.OTHER_PURPOSE.test(words)) score.other += 2 * weight;
  }
  const action = rankButtons(group.buttons)[0]?.action;
  if (action && action !== 'continue' && action !== 'side' && action !== 'unknown') score[action] += 5;

  const asides = group.parts.flatMap(({ kind, element }) => {
    if (kind === 'checkbox') return [wordsIn(element, 'name', 'id') + textOf(tree.parentOf(element) ?? element, tree)];
    return kind === 'link' || kind === 'button' ? [textOf(element, tree)] : [];
  });
  if (asides.some((words) => purpose.FORGOT.test(words))) score['sign-in'] += 3;
  if (asides.some((words) => purpose.REMEMBER.test(words))) score['sign-in'] += 1.5;
  if (asides.some((words) => purpose.HAS_ACCOUNT.test(words))) score['sign-up'] += 2;
  return score;
}

function kindWithOnePassword(password: Field, fields: Field[], score: Record<FormKind, number>): FormKind {
  const has = (hint: string) => fields.some((field) => field.hint === hint);
  let forNew =
    Math.max(score['sign-up'], score['change-password']) + 2.5 * Math.min(3, fields.filter(isPersonal).length);
  let forCurrent = score['sign-in'];
  if (has('email') && (has('username') || has('some-name'))) forNew += 2;
  if (password.autocomplete === 'new-password') forNew += 2;
  if (password.autocomplete === 'current-password') forCurrent += 3;
  if (saysNew(password)) forNew += 4;
  if (saysCurrent(password)) forCurrent += 4;
  if (forCurrent >= forNew) return 'sign-in';
  return score['change-password'] > score['sign-up'] ? 'change-password' : 'sign-up';
}

function kindWithNoPassword(fields: Field[], score: Record<FormKind, number>): FormKind {
  const has = (...hints: string[]) => fields.some(({ hint }) => hints.includes(hint ?? ''));
  const isShort = !fields.some(isPersonal) && !fields.some(({ type }) => type === 'textarea');
  if (isShort && has('one-time-code')) return 'sign-in';
  if (score.other > 0 && score.other >= score['sign-in']) return 'other';
  if (isShort && score['sign-in'] > 0 && score['sign-in'] >= score['sign-up']) return 'sign-in';
  // A newsletter says "sign up" too, so the button alone is not enough.
  if (score['sign-up'] > (has('username') ? 0 : 5) && has('username', 'email', 'tel')) return 'sign-up';
  return isShort && score['sign-up'] === 0 && has('username') ? 'sign-in' : 'other';
}

export function kindOf(group: Group, tree: Tree): FormKind {
  const { fields } = group;
  const score = weigh(group, tree);
  const [first, second, third] = fields.filter(isPassword);
  if (!first) return kindWithNoPassword(fields, score);
  if (!second) return kindWithOnePassword(first, fields, score);

  const repeats = saysNew(second) || second.autocomplete === 'new-password';
  if (saysCurrent(first) && repeats) return 'change-password';
  // Some sign-ins have two boxes for the password, and show one at a time.
  if (!saysNew(second) && kindWithOnePassword(first, fields, score) === 'sign-in' && score['sign-in'] >= 5)
    return 'sign-in';
  const asksForAccount = fields.some((field) => isPersonal(field) || ['email', 'username'].includes(field.hint ?? ''));
  if (score['change-password'] !== score['sign-up'])
    return score['change-password'] > score['sign-up'] ? 'change-password' : 'sign-up';
  return third || !asksForAccount ? 'change-password' : 'sign-up';
}
