import { inTurns } from '../in-turns.ts';
import { codeFieldsOf, takesAppCode } from './codes.ts';
import { type Field, hasHint } from './field.ts';
import { kindOf } from './form-kind.ts';
import { type Group, groupOf } from './group.ts';
import { hintInContext, roleOfHint } from './personal-roles.ts';
import { createReader } from './reader.ts';
import { isPassword, signInRoles } from './sign-in-roles.ts';
import { isControl, selectAll, type Tree } from './tree.ts';
import type { ClassifyOptions, Form, Role } from './types.ts';

/**
 * A honeypot, or the other half of a form that switches to signing up, must not change what the shown fields are for.
 * A hidden account or password stays where none is shown, since it marks one step of a sign-in.
 */
function withoutHidden(fields: Field[], isDisplayed: (field: Element) => boolean): Field[] {
  const shown = fields.filter(({ element }) => isDisplayed(element));
  const isAccount = (field: Field) => hasHint([field], 'username', 'email');
  const markers = [isPassword, isAccount].map((test) => (shown.some(test) ? undefined : fields.find(test)));
  return fields.filter((field) => shown.includes(field) || markers.includes(field));
}

function formOf(whole: Group, tree: Tree, { isDisplayed }: ClassifyOptions): Form {
  const group = isDisplayed ? { ...whole, fields: withoutHidden(whole.fields, isDisplayed) } : whole;
  const fields = group.fields.map((field, index) => ({ ...field, hint: hintInContext(field, index, group.fields) }));
  const codes = codeFieldsOf(fields);
  for (const code of codes) code.hint = 'one-time-code';
  const kind = kindOf({ ...group, fields }, tree);
  const credentials = signInRoles(fields, kind, tree);
  const leftAlone = codes.length === 0 || takesAppCode(codes, group, tree) ? [] : codes;

  const roles = new Map<Element, Role>();
  for (const field of fields) {
    const role = credentials.get(field) ?? roleOfHint(field);
    if (role && !leftAlone.includes(field)) roles.set(field.element, role);
  }
  return { root: group.root, kind, fields: roles };
}

function* elementsIn(root: Node, tree: Tree): Iterable<Element> {
  const shadow = root instanceof Element && tree.shadowOf(root);
  if (shadow) yield* elementsIn(shadow, tree);
  if (root instanceof Element) yield root;
  for (const element of selectAll(root, '*')) {
    yield element;
    const inner = tree.shadowOf(element);
    if (inner) yield* elementsIn(inner, tree);
  }
}

/** The form that a field is in, if anything in that form has a role. Its work does not grow with the page. */
export function findForm(field: Element, options: ClassifyOptions = {}): Form | undefined {
  if (!isControl(field)) return undefined;
  const reader = createReader(options);
  const form = formOf(groupOf(field, reader), reader.tree, options);
  return form.fields.size > 0 ? form : undefined;
}

/** One step for each element, which gives the form that starts there, if any. */
function* readForms(root: Node, options: ClassifyOptions): Iterable<Form | undefined> {
  const reader = createReader(options);
  const seen = new Set<Element>();
  for (const control of elementsIn(root, reader.tree)) {
    if (!isControl(control) || seen.has(control) || (!control.isConnected && root.isConnected)) {
      yield undefined;
      continue;
    }
    const group = groupOf(control, reader);
    const form = formOf(group, reader.tree, options);
    for (const { element } of group.fields) {
      if (seen.has(element)) form.fields.delete(element);
      seen.add(element);
    }
    yield form.fields.size > 0 ? form : undefined;
  }
}

/** Every form that has a field with a role below `root`. It reads all of `root` at once. */
export function findForms(root: Document | ShadowRoot | Element, options: ClassifyOptions = {}): Form[] {
  return [...readForms(root, options)].filter((form) => form !== undefined);
}

/** The same for a live page, which gets to run in between. */
export async function* findFormsInTurns(root: Document, options: ClassifyOptions = {}): AsyncIterable<Form> {
  for await (const form of inTurns(readForms(root, options))) if (form) yield form;
}

/** The role of each field in those forms, whether or not it can be seen. */
export function classifyFields(
  root: Document | ShadowRoot | Element,
  options: ClassifyOptions = {},
): Map<Element, Role> {
  return new Map(findForms(root, options).flatMap(({ fields }) => [...fields]));
}
