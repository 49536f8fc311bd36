import type { Form } from '@holdfast/autofill';
import type { FieldDescription } from '../../messaging/messages.ts';

const MAX_RULES_LENGTH = 1000;

/** Undefined for a field that has no role. */
export function describeField(field: Element, form: Form): FieldDescription | undefined {
  const role = form.fields.get(field);
  if (!role) return undefined;
  if (role !== 'new-password') return { role, formKind: form.kind };
  // A confirmation often lacks the limits of the field that it confirms.
  const inputs = [...form.fields.keys()].filter((each) => form.fields.get(each) === role) as HTMLInputElement[];
  const maxLengths = inputs.map(({ maxLength }) => maxLength).filter((length) => length > 0);
  const minLength = Math.max(...inputs.map((input) => input.minLength));
  const rules = inputs.map((input) => input.getAttribute('passwordrules')).find(Boolean);
  return {
    role,
    formKind: form.kind,
    passwordRules: rules?.slice(0, MAX_RULES_LENGTH),
    minLength: minLength > 0 ? minLength : undefined,
    maxLength: maxLengths.length > 0 ? Math.min(...maxLengths) : undefined,
  };
}
