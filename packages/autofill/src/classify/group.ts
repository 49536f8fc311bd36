import { type Button, readButton } from './buttons.ts';
import type { Field } from './field.ts';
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
  /** Those after the first field. One before it is a tab, or another way to sign in. */
  buttons: Button[];
  parts: Part[];
}

export interface Reader {
  tree: Tree;
  fieldOf: (control: Control) => Field;
}

const ENDS_A_FORM = new Set(['sign-in', 'sign-up', 'change-password', 'other']);

/** Cuts a run of parts into forms: after a button that ends one, or at a heading that starts the next. */
function split(parts: Part[], inForm: boolean, { tree, fieldOf }: Reader): Part[][] {
  const runs: Part[][] = [];
  let start = 0;
  let [hasField, hasPassword] = [false, false];
  let end: number | undefined;
  for (const [index, part] of parts.entries()) {
    if (part.kind === 'control') {
      const password = isPassword(fieldOf(part.element));
      // A password after a button is the next step of the same sign-in.
      if (end !== undefined && (hasPassword || !password)) {
        runs.push(parts.slice(start, end));
        [start, hasPassword] = [end, false];
      }
      [end, hasField] = [undefined, true];
      hasPassword ||= password;
    } else if (hasField && part.kind === 'button') {
      const { action } = readButton(part.element, tree);
      if (ENDS_A_FORM.has(action) || (action === 'continue' && (hasPassword || !inForm))) end ??= index + 1;
    } else if (part.kind === 'heading' && (hasPassword || end !== undefined)) {
      const words = textOf(part.element, tree);
      if (SIGN_IN.test(words) || SIGN_UP.test(words)) end = index;
    }
  }
  return [...runs, parts.slice(start)];
}

function commonAncestorOf(first: Element, last: Element, tree: Tree): Element | undefined {
  const roundLast = new Set(ancestorsOf(last, tree));
  return ancestorsOf(first, tree).find((ancestor) => roundLast.has(ancestor));
}

export function groupOf(control: Control, reader: Reader): Group {
  const { tree, fieldOf } = reader;
  const { scope, parts: nearby } = surroundingsOf(control, tree);
  const inForm = tagOf(scope) === 'form';
  const runs = split(nearby, inForm, reader);
  const parts = runs.find((run) => run.some(({ element }) => element === control)) ?? [];
  const fields = parts.flatMap((part) => (part.kind === 'control' ? [fieldOf(part.element)] : []));
  const buttons = parts
    .slice(parts.findIndex(({ kind }) => kind === 'control'))
    .flatMap(({ kind, element }) => (kind === 'button' ? [readButton(element, tree)] : []));
  if (inForm && runs.length === 1) return { root: scope, fields, buttons, parts };

  const lastField = parts.findLastIndex(({ kind }) => kind === 'control');
  const sending = new Set<Element>(buttons.filter(({ action }) => action !== 'side').map(({ element }) => element));
  const last = parts.slice(lastField).find(({ element }) => sending.has(element)) ?? parts[lastField];
  const root = commonAncestorOf(fields[0]?.element ?? control, last?.element ?? control, tree) ?? scope;
  return { root, fields, buttons, parts };
}
