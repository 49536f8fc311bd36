import type { ClassifyOptions, Form, Role } from './types.ts';

function roleOf(input: HTMLInputElement): Role | undefined {
  const token = input.getAttribute('autocomplete') ?? '';
  if (input.type === 'password') return token === 'new-password' ? token : 'current-password';
  if (!['text', 'email', 'tel', 'number'].includes(input.type)) return undefined;
  if (
    /^(username|email|one-time-code|cc-(name|number|csc|exp(-month|-year)?)|((given|family)-)?name|tel|address-(line|level)[12]|postal-code|country)$/.test(
      token,
    )
  )
    return token as Role;
  if (/otp/i.test(input.name + input.id)) return 'one-time-code';
  return input.type === 'email' || /user|login|mail/i.test(input.name + input.id) ? 'username' : undefined;
}

function inputsIn(root: ParentNode, options: ClassifyOptions): HTMLInputElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const shadow = element.shadowRoot ?? options.shadowRootOf?.(element);
    if (shadow) return inputsIn(shadow, options);
    return element instanceof HTMLInputElement ? [element] : [];
  });
}

export function classifyFields(
  root: Document | ShadowRoot | Element,
  options: ClassifyOptions = {},
): Map<Element, Role> {
  const fields = new Map<Element, Role>();
  for (const input of inputsIn(root, options)) {
    const role = roleOf(input);
    if (role) fields.set(input, role);
  }
  return fields;
}

export function findForm(field: Element, options: ClassifyOptions = {}): Form | undefined {
  const root = field.closest('form') ?? field.ownerDocument.body;
  const fields = classifyFields(root, options);
  if (!fields.has(field)) return undefined;
  const has = (role: Role) => [...fields.values()].includes(role);
  if (has('new-password')) return { root, fields, kind: has('current-password') ? 'change-password' : 'sign-up' };
  return {
    root,
    fields,
    kind: has('current-password') || has('username') || has('one-time-code') ? 'sign-in' : 'other',
  };
}

export function findForms(root: Document | ShadowRoot | Element, options: ClassifyOptions = {}): Form[] {
  const forms = [...classifyFields(root, options).keys()].flatMap((field) => findForm(field, options) ?? []);
  return [...new Map(forms.map((form) => [form.root, form])).values()];
}
