import { rankOf } from './buttons.ts';
import type { Group } from './group.ts';
import { partsBeside } from './surroundings.ts';
import { textOf, wordsIn } from './text.ts';
import { ancestorsOf, attributeOf, documentOf, type Tree } from './tree.ts';
import type { FormKind } from './types.ts';
import { TEXT_LIMIT, toWords } from './words/match.ts';
import * as purpose from './words/purpose.ts';

/** How much speaks for each kind of form, apart from which fields it has. */
export type Scores = Record<FormKind, number>;

/** The weight of a button that names the form's purpose, which is the best sign of it. */
export const BUTTON_WEIGHT = 5;

/** An address without its query, which often names the page that comes next. */
const pathOf = (address: string | null) => toWords(address?.slice(0, TEXT_LIMIT).split('?')[0] ?? '');

function textsAbout({ root, heading, fields }: Group, tree: Tree): [words: string, weight: number][] {
  const page = documentOf(root);
  const title = heading ?? partsBeside(root, 'previousSibling', tree).find(({ kind }) => kind === 'heading')?.element;
  return [
    [title ? textOf(title, tree) : '', 2.5],
    [wordsIn(root, 'id', 'name', 'class', 'aria-label'), 2],
    [pathOf(attributeOf(root, 'action')), 2],
    [fields.map(({ element }) => wordsIn(element, 'name', 'id')).join(''), 1.5],
    [
      ancestorsOf(root, tree, 3)
        .map((ancestor) => wordsIn(ancestor, 'id', 'class'))
        .join(''),
      1,
    ],
    [toWords(Reflect.get(Document.prototype, 'title', page)), 1],
    [pathOf(page.location.pathname), 1],
  ];
}

/** What the links, buttons and checkboxes among the fields say. */
function asidesOf({ parts }: Group, tree: Tree): string {
  const texts = parts.map(({ kind, element }) => {
    if (kind === 'checkbox') return wordsIn(element, 'name', 'id') + textOf(tree.parentOf(element) ?? element, tree);
    return kind === 'link' || kind === 'button' ? textOf(element, tree) : '';
  });
  return texts.join('');
}

export function scoresOf(group: Group, tree: Tree): Scores {
  const scores = { 'sign-in': 0, 'sign-up': 0, 'change-password': 0, other: 0 };
  for (const [words, weight] of textsAbout(group, tree)) {
    if (purpose.SIGN_IN.test(words)) scores['sign-in'] += weight;
    else if (purpose.OTHER_PURPOSE.test(words)) scores.other += weight;
    if (purpose.SIGN_UP.test(words)) scores['sign-up'] += weight;
    if (purpose.CHANGE_PASSWORD.test(words) || purpose.FORGOT.test(words)) scores['change-password'] += weight;
  }
  const [main] = group.buttons.toSorted((a, b) => rankOf(b) - rankOf(a));
  if (main && main.action in scores) scores[main.action as FormKind] += BUTTON_WEIGHT;

  const asides = asidesOf(group, tree);
  if (purpose.FORGOT.test(asides)) scores['sign-in'] += 3;
  if (purpose.REMEMBER.test(asides)) scores['sign-in'] += 1.5;
  if (purpose.HAS_ACCOUNT.test(asides)) scores['sign-up'] += 2;
  if (group.fields.some(({ autocomplete }) => autocomplete.includes('webauthn'))) scores['sign-in'] += 3;
  return scores;
}
