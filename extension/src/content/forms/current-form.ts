/** Which form a fill is meant for. */
import { findForm, findForms, type Form, isFillable, type Role } from '@holdfast/autofill';
import { type FieldGroup, groupOf } from '../../messaging/roles.ts';
import { focusedElement, shadowRootOf } from '../shadow-roots.ts';

export const CLASSIFY_OPTIONS = { shadowRootOf };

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

/** The one that the user is or was last in, and then sign-ins before any other. */
export function formsByRelevance(): Form[] {
  const own = formAround(focusedElement()) ?? formAround(lastField?.deref());
  const rank = ({ kind }: Form) => Number(kind !== 'sign-in');
  return [...(own ? [own] : []), ...findForms(document, CLASSIFY_OPTIONS).sort((a, b) => rank(a) - rank(b))];
}

export function currentForm(group: FieldGroup): Form | undefined {
  return formsByRelevance().find((form) =>
    [...form.fields].some(([field, role]) => groupOf({ role, formKind: form.kind }) === group && isFillable(field)),
  );
}
