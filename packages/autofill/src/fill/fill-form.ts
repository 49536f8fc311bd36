import type { Control, Form, Role } from '../classify/types.ts';
import { chooseOption, formatValue } from './formats.ts';
import { isDisplayed, isVisible, type Look } from './visibility.ts';

export type RoleValues = Partial<Record<Role, string>>;

export interface FillOptions extends Pick<Look, 'covers'> {
  /** Fields that are to keep what they hold. */
  keep?: (field: Control) => boolean;
  /** Called with each field before the page hears of its new value. */
  onFilled?: (field: Control) => void;
}

const isControl = (element: Element): element is Control => element.matches('input, select, textarea');

export const isFillable = (field: Element, look?: Look): field is Control =>
  isControl(field) && !field.matches(':disabled') && isVisible(field, look);

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function pageLanguages(): string[] {
  try {
    return ['en', navigator.language, ...Intl.getCanonicalLocales(document.documentElement.lang || [])];
  } catch {
    return ['en', navigator.language];
  }
}

function setValue(field: Control, role: Role, value: string): boolean {
  if (field instanceof HTMLSelectElement) {
    const index = chooseOption(role, value, [...field.options], pageLanguages());
    if (index >= 0) field.selectedIndex = index;
    return index >= 0;
  }
  const text = formatValue(role, value, field);
  if (text === undefined || field.readOnly) return false;
  // A content script's setter is the browser's own, so React sees the `input` event as a change.
  field.value = text;
  return true;
}

/** Some fields are read-only until they have the focus. */
async function enter(field: Control): Promise<void> {
  field.focus({ preventScroll: true });
  if (!field.matches('[readonly]')) return;
  // A page is told nothing of the focus while the popup has it.
  if (!document.hasFocus()) {
    field.dispatchEvent(new FocusEvent('focus', { composed: true }));
    field.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
  }
  await nextTask();
}

async function fillField(field: Element, role: Role, value: string, { keep, onFilled, covers }: FillOptions) {
  if (!isFillable(field, { covers }) || keep?.(field)) return false;
  await enter(field);
  // The page may have hidden the field as it got the focus.
  if (!isFillable(field, { covers }) || !setValue(field, role, value)) return false;
  onFilled?.(field);
  const options = { bubbles: true, composed: true };
  field.dispatchEvent(new InputEvent('input', { ...options, inputType: 'insertReplacementText' }));
  field.dispatchEvent(new KeyboardEvent('keyup', { ...options, key: 'Unidentified' }));
  field.dispatchEvent(new Event('change', options));
  return true;
}

/** Each field of the role, with its share of the value. */
function sharesOf(fields: Element[], role: Role, value: string): [Element, string][] {
  if (role !== 'one-time-code' || fields.length < 4) return fields.map((field) => [field, value]);
  // Boxes for another number of digits are for another kind of code.
  return fields.length === value.length ? fields.map((field, index) => [field, value.charAt(index)]) : [];
}

/** Fills the fields that the user can see, and resolves to the roles that got a value. */
export async function fillForm(form: Form, values: RoleValues, options: FillOptions = {}): Promise<Role[]> {
  const filled = new Set<Role>();
  for (const role of new Set(form.fields.values())) {
    const value = values[role];
    if (!value) continue;
    const fields = [...form.fields.keys()].filter((field) => form.fields.get(field) === role && isDisplayed(field));
    for (const [field, share] of sharesOf(fields, role, value)) {
      if (await fillField(field, role, share, options)) filled.add(role);
      // Lets the page draw its answer, such as enabling the next box.
      await nextTask();
    }
  }
  return [...filled];
}
