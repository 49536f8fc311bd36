/** Which form a fill is meant for. */
import {
  findForm,
  findFormsInTurns,
  type Form,
  isDisplayed,
  isFillable,
  type Look,
  type Role,
} from '@holdfast/autofill';
import { type FieldGroup, groupOf } from '../../messaging/roles.ts';
import { focusedElement, shadowRootOf } from '../shadow-roots.ts';

export const CLASSIFY_OPTIONS = { shadowRootOf, isDisplayed };

/** The focus leaves the field when the user moves on to the menu. */
let lastField: WeakRef<Element> | undefined;

export function rememberField(field: Element): void {
  lastField = new WeakRef(field);
}

export function formAround(field: Element | null | undefined): Form | undefined {
  return field?.isConnected && field.matches('input, select, textarea') ? findForm(field, CLASSIFY_OPTIONS) : undefined;
}

export function visibleRoles({ fields }: Form, look: Look): Role[] {
  return [...new Set([...fields].filter(([field]) => isFillable(field, look)).map(([, role]) => role))];
}

const fillsWith = (group: FieldGroup) => (form: Form) =>
  [...form.fields].some(([field, role]) => groupOf({ role, formKind: form.kind }) === group && isFillable(field));

/** The form that the user is or was last in. Failing that, a sign-in comes before any other. */
export async function currentForm(group: FieldGroup): Promise<Form | undefined> {
  const own = formAround(focusedElement()) ?? formAround(lastField?.deref());
  if (own && fillsWith(group)(own)) return own;
  let other: Form | undefined;
  for await (const form of findFormsInTurns(document, CLASSIFY_OPTIONS)) {
    if (form.kind === 'sign-in' && fillsWith(group)(form)) return form;
    if (!other && fillsWith(group)(form)) other = form;
  }
  return other;
}

/** The kinds of item for which the page shows a field. */
export async function fillableGroups(): Promise<FieldGroup[]> {
  const found = new Set<FieldGroup>();
  for await (const form of findFormsInTurns(document, CLASSIFY_OPTIONS))
    for (const group of ['login', 'card', 'identity'] as const)
      if (!found.has(group) && fillsWith(group)(form)) found.add(group);
  return [...found];
}
