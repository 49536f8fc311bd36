import { findSubmitButton } from '../classify/submit-button.ts';
import { attributeOf } from '../classify/tree.ts';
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
  return [...asked.filter(isUnanswered), ...root.querySelectorAll(CHALLENGE)].some((each) => isVisible(each));
}

/** Markup that someone has slipped into a site could send the password anywhere, with no script. */
function leavesTheSite(button: Element): boolean {
  const form = button instanceof HTMLButtonElement || button instanceof HTMLInputElement ? button.form : null;
  const action = form && (attributeOf(button, 'formaction') ?? attributeOf(form, 'action'));
  const target = action ? URL.parse(action, document.baseURI) : null;
  if (!target?.hostname) return false;
  const [from, to] = [new URL(origin === 'null' ? location.href : origin), target];
  const isWithin = (a: URL, b: URL) => `.${a.hostname}`.endsWith(`.${b.hostname.replace(/^www\./, '')}`);
  return (to.protocol === 'http:' && from.protocol !== 'http:') || !(isWithin(from, to) || isWithin(to, from));
}

/** Clicks the button of a sign-in that is complete. Returns false, having done nothing, if in any doubt. */
export function submitSignIn(form: Form, options?: ClassifyOptions): boolean {
  if (form.kind !== 'sign-in' || needsTheUser(form)) return false;
  const button = findSubmitButton(form, options);
  if (!button || button.matches(':disabled, [aria-disabled=true]') || !isVisible(button)) return false;
  if (leavesTheSite(button)) return false;
  button.click();
  return true;
}
