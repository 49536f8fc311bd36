import { findSubmitButton } from '../classify/submit-button.ts';
import type { ClassifyOptions, Form } from '../classify/types.ts';
import { isVisible } from './visibility.ts';

const TO_BE_ANSWERED =
  'input:not([type=submit], [type=button], [type=image], [type=reset], [type=search]), select, textarea';
const CHALLENGE = 'iframe, [class*=captcha i], [id*=captcha i], [data-sitekey]';

function isUnanswered(field: HTMLInputElement): boolean {
  return ['checkbox', 'radio'].includes(field.type) ? field.validity.valueMissing : field.value === '';
}

/** Whether the form asks for more than was filled, such as a captcha or a company's name. */
function needsTheUser({ root, fields }: Form): boolean {
  const asked = [...root.querySelectorAll<HTMLInputElement>(TO_BE_ANSWERED), ...fields.keys()] as HTMLInputElement[];
  return [...asked.filter(isUnanswered), ...root.querySelectorAll(CHALLENGE)].some(isVisible);
}

/** Clicks the button of a sign-in that is complete. Returns false, having done nothing, if in any doubt. */
export function submitSignIn(form: Form, options?: ClassifyOptions): boolean {
  if (form.kind !== 'sign-in' || needsTheUser(form)) return false;
  const button = findSubmitButton(form, options);
  if (!button || button.matches(':disabled, [aria-disabled=true]') || !isVisible(button)) return false;
  button.click();
  return true;
}
