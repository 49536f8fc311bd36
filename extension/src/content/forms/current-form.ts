/** Which form a fill is meant for. */
import { findForm, findForms, type Form, isDisplayed, isFillable, type Role } from '@holdfast/autofill';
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

export function visibleRoles({ fields }: Form): Role[] {
  return [...new Set([...fields].filter(([field]) => isFillable(field)).map(([, role]) => role))];
}

const fillsWith = (group: FieldGroup) => (form: Form) =>
  [...form.fields].some(([field, role]) => groupOf({ role, formKind: form.kind }) === group && isFillable(field));

/** The form that the user is or was last in. Failing that, a sign-in comes before any other. */
export function currentForm(group: FieldGroup): Form | undefined {
  const own = formAround(focusedElement()) ?? formAround(lastField?.deref());
  if (own && fillsWith(group)(own)) return own;
  const rank = ({ kind }: Form) => Number(kind !== 'sign-in');
  return findForms(document, CLASSIFY_OPTIONS)
    .sort((a, b) => rank(a) - rank(b))
    .find(fillsWith(group));
}

/** The kinds of item for which the page shows a field. */
export function fillableGroups(): FieldGroup[] {
  const forms = findForms(document, CLASSIFY_OPTIONS);
  return (['login', 'card', 'identity'] as const).filter((group) => forms.some(fillsWith(group)));
}
