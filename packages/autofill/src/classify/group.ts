import type { Action, Button } from './buttons.ts';
import type { Field } from './field.ts';
import type { Reader } from './reader.ts';
import { isPassword } from './sign-in-roles.ts';
import { type Part, surroundingsOf } from './surroundings.ts';
import { textOf } from './text.ts';
import { ancestorsOf, tagOf, type Tree } from './tree.ts';
import type { Control } from './types.ts';
import { SIGN_IN, SIGN_UP } from './words/purpose.ts';

/** Fields that are sent together, with what stands among them. */
export interface Group {
  root: Element;
  fields: Field[];
  heading: Element | undefined;
  /** From the first field on. A button before it is a tab, or another way to sign in. */
  parts: Part[];
  buttons: Button[];
}

// With no `<form>` to mark the end, what is further than this from the last field belongs to the page.
const PARTS_AFTER_FIELDS = 10;
const LEVELS_TO_BUTTON = 5;

const isControlPart = ({ kind }: Part) => kind === 'control';

function endsForm(action: Action, inForm: boolean, hasPassword: boolean): boolean {
  if (action === 'side' || action === 'unknown') return false;
  return hasPassword || !inForm || action === 'other' || action === 'sign-up';
}

/** Cuts a run of parts into forms: after a button that ends one, or at a heading that starts the next. */
function split(parts: Part[], inForm: boolean, { tree, fieldOf, buttonOf }: Reader): Part[][] {
  const runs: Part[][] = [];
  let start = 0;
  let [hasField, hasPassword, hasEnded] = [false, false, false];
  let nextHeading: number | undefined;
  for (const [index, part] of parts.entries()) {
    if (part.kind === 'control') {
      const password = isPassword(fieldOf(part.element));
      // A first password after a button is the next step of the same form.
      if (hasEnded && (hasPassword || !password)) {
        runs.push(parts.slice(start, nextHeading ?? index));
        [start, hasPassword] = [nextHeading ?? index, false];
      }
      [hasField, hasEnded, nextHeading] = [true, false, undefined];
      hasPassword ||= password;
    } else if (part.kind === 'button' && hasField) {
      hasEnded ||= endsForm(buttonOf(part.element).action, inForm, hasPassword);
    } else if (part.kind === 'heading') {
      const words = hasPassword ? textOf(part.element, tree) : '';
      hasEnded ||= SIGN_IN.test(words) || SIGN_UP.test(words);
      if (hasEnded) nextHeading ??= index;
    }
  }
  return [...runs, parts.slice(start)];
}

/** Drops what follows the last field and is too far from it to be part of the same form. */
function withoutTail(parts: Part[], last: Element, tree: Tree): Part[] {
  const roundField = new Set(ancestorsOf(last, tree));
  const isNear = ({ element }: Part) =>
    ancestorsOf(element, tree, LEVELS_TO_BUTTON).some((ancestor) => roundField.has(ancestor));
  const end = parts.findLastIndex(isControlPart) + 1;
  const tail = parts.slice(end, end + PARTS_AFTER_FIELDS);
  const heading = tail.findIndex(({ kind }) => kind === 'heading');
  return [...parts.slice(0, end), ...tail.slice(0, heading < 0 ? undefined : heading).filter(isNear)];
}

function commonAncestorOf(first: Element, last: Element, tree: Tree): Element | undefined {
  const roundLast = new Set(ancestorsOf(last, tree));
  return ancestorsOf(first, tree).find((ancestor) => roundLast.has(ancestor));
}

export function groupOf(control: Control, reader: Reader): Group {
  const { tree, fieldOf, buttonOf } = reader;
  const { scope, parts: nearby } = surroundingsOf(control, tree);
  const inForm = tagOf(scope) === 'form';
  const runs = split(nearby, inForm, reader);
  const run = runs.find((parts) => parts.some(({ element }) => element === control)) ?? [];
  const fields = run.flatMap((part) => (part.kind === 'control' ? [fieldOf(part.element)] : []));
  const [first = control, last = control] = [fields[0]?.element, fields.at(-1)?.element];
  const isWholeForm = inForm && runs.length === 1;

  const start = run.findIndex(isControlPart);
  const heading = run.slice(0, start).findLast(({ kind }) => kind === 'heading')?.element;
  const parts = isWholeForm ? run.slice(start) : withoutTail(run.slice(start), last, tree);
  const buttons = parts.flatMap(({ kind, element }) => (kind === 'button' ? [buttonOf(element)] : []));
  if (isWholeForm) return { root: scope, fields, heading, parts, buttons };

  const button = buttonsAfter(last, { parts, buttons }).find(({ action, words }) => action !== 'side' && words);
  return { root: commonAncestorOf(first, button?.element ?? last, tree) ?? scope, fields, heading, parts, buttons };
}

export function buttonsAfter(field: Element, { parts, buttons }: Pick<Group, 'parts' | 'buttons'>): Button[] {
  const elements: Element[] = parts.map(({ element }) => element);
  const after = new Set(elements.slice(elements.indexOf(field)));
  return buttons.filter(({ element }) => after.has(element));
}
