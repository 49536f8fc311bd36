import { type Field, hasHint, isTyped } from './field.ts';
import type { Group } from './group.ts';
import { isPassword } from './sign-in-roles.ts';
import { proseOf, textOf } from './text.ts';
import { attributeOf, type Tree } from './tree.ts';
import { APP_CODE, ONE_TIME_CODE, PASSWORD, SENT_CODE } from './words/account.ts';

const [MIN_BOXES, MAX_BOXES] = [4, 8];

const takesOneCharacter = ({ element }: Field) =>
  attributeOf(element, 'maxlength') === '1' || attributeOf(element, 'max') === '9';

const isEnoughBoxes = ({ length }: Field[]) => length >= MIN_BOXES && length <= MAX_BOXES;

/** The boxes of a code that is typed one character to a box. */
function boxesOf(fields: Field[]): Field[] {
  const typed = fields.filter((field) => isTyped(field) && !hasHint([field], 'never', 'unrelated'));
  // Banks ask for single letters of a password in the same way.
  const boxes = typed.filter(
    (field) => takesOneCharacter(field) && (field.hint === 'one-time-code' || !PASSWORD.test(field.words)),
  );
  if (isEnoughBoxes(boxes)) return boxes;
  // Boxes that take a pasted code have no length limit, and often only the first is labelled.
  const alike = typed.every(
    ({ type, element }) => type === typed[0]?.type && element.className === typed[0].element.className,
  );
  const isCode =
    hasHint(typed, 'one-time-code', 'code') && typed.every(({ hint }) => !hint || /code$|^tel$/.test(hint));
  return alike && isCode && isEnoughBoxes(typed) ? typed : [];
}

/** The fields that take a one-time code, whether they say so or are a step's only "code". */
export function codeFieldsOf(fields: Field[]): Field[] {
  const boxes = boxesOf(fields);
  const named = fields.filter(({ hint }) => hint === 'one-time-code');
  if (boxes.length > 0 || named.length > 0) return [...boxes, ...named];
  const typed = fields.filter((field) => isTyped(field) && field.hint !== 'never');
  return typed.length === 1
    ? typed.filter((field) => hasHint([field], 'code', 'security-code') && !isPassword(field))
    : [];
}

/** Whether a vault's code may be the one asked for: not a code that comes in a message, nor the letters in a picture. */
export function takesAppCode(codes: Field[], { root, fields, heading, buttons }: Group, tree: Tree): boolean {
  const own = codes.map(({ words }) => words).join('');
  const all =
    own + proseOf(root, tree) + (heading ? textOf(heading, tree) : '') + buttons.map(({ words }) => words).join('');
  if (APP_CODE.test(all)) return true;
  if (SENT_CODE.test(all)) return false;
  const isPlain =
    codes.length > 1 ||
    ONE_TIME_CODE.test(own) ||
    codes.some(({ autocomplete }) => autocomplete.includes('one-time-code'));
  return isPlain || !fields.some(isPassword);
}
