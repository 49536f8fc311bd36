import { type DatePart, datePartIn, type Hint, type Vote, voteOfToken, voteOfWords, winnerOf } from './hints.ts';
import { hintFromOptions } from './select-options.ts';
import { textsNear, wordsIn } from './text.ts';
import { attributeOf, type Tree, treeRootOf } from './tree.ts';
import type { Control } from './types.ts';
import { TRAP } from './words/left-alone.ts';
import { TEXT_LIMIT } from './words/match.ts';

export interface Field {
  element: Control;
  /** The `type` of an input, or else `select-one` or `textarea`. */
  type: string;
  autocomplete: string[];
  /** All that the field says of itself. */
  words: string;
  hint: Hint | undefined;
  datePart?: DatePart;
}

// Sites use `tel` for any number, to bring up a phone's keypad.
const TYPE_VOTES = new Map<string, Vote>([
  ['email', ['email', 4]],
  ['search', ['never', 4]],
  ['tel', ['tel', 0.2]],
]);

const likeliestLabelOf = (texts: string[]) => texts.find((text) => voteOfWords(text, 1)[0]) ?? texts[0] ?? '';

function textsOf(element: Control, tree: Tree, ownLabel: string) {
  const root = treeRootOf(element);
  // A component often keeps the name and label, and its inner field has neither.
  const wordsOf = (name: string) =>
    wordsIn(element, name) || (root instanceof ShadowRoot ? wordsIn(root.host, name) : '');
  const label = ownLabel || wordsOf('aria-label') || wordsOf('label');
  return {
    label,
    placeholder: wordsOf('placeholder') || wordsOf('title'),
    near: label ? '' : likeliestLabelOf(textsNear(element, tree)),
    name: wordsOf('name') || wordsIn(element, 'formcontrolname', 'ng-model'),
    id: wordsOf('id'),
    testId: wordsIn(element, 'data-testid', 'data-test', 'data-qa'),
  };
}

/** Weighs what a field's attributes, label and neighbouring text say. */
export function readField(element: Control, tree: Tree, ownLabel: string): Field {
  const { type } = element;
  const autocomplete = (attributeOf(element, 'autocomplete') ?? '').slice(0, TEXT_LIMIT).toLowerCase().split(' ');
  const { label, placeholder, near, name, id, testId } = textsOf(element, tree, ownLabel);
  const field = { element, type, autocomplete, words: label + (placeholder || near) + name + id };
  if (TRAP.test(field.words)) return { ...field, hint: 'never' };

  const offered = element instanceof HTMLSelectElement ? hintFromOptions(element) : undefined;
  if (offered === 'unrelated') return { ...field, hint: offered };
  // Text that only mentions a password must not turn a plain field into one.
  const mentionsPassword = near.trim().split(' ').length > 3 && voteOfWords(near, 1)[0] === 'password';
  const hint = winnerOf([
    ...autocomplete.map(voteOfToken),
    TYPE_VOTES.get(type) ?? [undefined, 0],
    [offered, 2.5],
    voteOfWords(label, 4),
    voteOfWords(name, 3.1),
    voteOfWords(placeholder, 3),
    voteOfWords(id, 2),
    voteOfWords(mentionsPassword ? '' : near, 1.9),
    voteOfWords(testId, 1),
  ]);
  if (hint !== 'bday' && hint !== 'cc-exp') return { ...field, hint };
  const isWhole = /(mm|dd) ?(yy|aa|jj)/.test(placeholder + label) || type === 'date' || type === 'month';
  const texts = isWhole ? [] : [` ${offered ?? ''} `, placeholder, name, id, label];
  return { ...field, hint, datePart: texts.map(datePartIn).find(Boolean) };
}

export const hasHint = (fields: Field[], ...hints: Hint[]): boolean =>
  fields.some(({ hint }) => hint && hints.includes(hint));

/** Whether free text is typed into the field, on one line. */
export const isTyped = ({ type }: Field): boolean => !/^(select|textarea|date|month)/.test(type);
