import type { Form } from './types.ts';

export function findSubmitButton(form: Form): HTMLElement | undefined {
  const buttons = form.root.querySelectorAll<HTMLElement>('[type=submit], button:not([type])');
  return buttons.length === 1 ? buttons[0] : undefined;
}
