/**
 * Follows what the user, or the extension, has really put in each field. A field's value will not do: a page may hash
 * or mask it, or set it to a guess and watch whether an offer to save appears. A script can cause a trusted `input`
 * event with `execCommand`, but only a keyboard, an IME, a paste or a drop causes a trusted `beforeinput`.
 */
import { editText, isMaskOf } from './edit-text.ts';
import { listen } from './listen.ts';
import { focusedElement } from './shadow-roots.ts';

const MAX_FIELDS = 50;
const MAX_TEXTS = 500;

export interface Entered {
  text: string;
  /** It began as a value from the extension, though the user may have edited it. */
  isFilled: boolean;
}

/** The field that was changed last comes last. One whose text is partly the page's has no entry. */
const byField = new Map<HTMLInputElement, Entered | undefined>();
/** For undoing, and for a "show password" button that copies the text to another field. */
const byText = new Map<string, Entered>();
const maskedFields = new WeakSet<Element>();
let pending: { field: HTMLInputElement; before: string; base?: Entered; data: string } | undefined;
let editCount = 0;

function putLast<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) if (map.size > limit) map.delete(oldest);
}

function record(field: HTMLInputElement, entered: Entered | undefined): void {
  editCount += 1;
  if (field.type === 'password') maskedFields.add(field);
  putLast(byField, field, entered?.text ? entered : undefined, MAX_FIELDS);
  if (entered?.text) putLast(byText, entered.text, entered, MAX_TEXTS);
}

/** Call it once the extension has set the field's value, and before the page hears of it. */
export function noteFilled(field: Element): void {
  if (field instanceof HTMLInputElement) record(field, { text: field.value, isFilled: true });
}

function baseOf(field: HTMLInputElement): Entered | undefined {
  const own = byField.get(field);
  if (field.value === '') return { text: '', isFilled: false };
  return own && isMaskOf(field.value, own.text) ? own : byText.get(field.value);
}

function onBeforeInput({ isTrusted, data, dataTransfer }: InputEvent): void {
  if (!isTrusted) return;
  const field = focusedElement();
  if (field instanceof HTMLInputElement)
    pending = { field, before: field.value, base: baseOf(field), data: data ?? dataTransfer?.getData('text') ?? '' };
}

function onInput(event: Event): void {
  if (!event.isTrusted) return;
  const [target] = event.composedPath();
  if (!(event instanceof InputEvent) && target instanceof HTMLInputElement && target.matches(':autofill'))
    record(target, { text: target.value, isFilled: false });
  if (!pending) return;
  const { field, before, base, data } = pending;
  pending = undefined;
  const text = editText(base?.text, { before, after: field.value, caret: field.selectionEnd, data });
  const isFilled = base?.isFilled === true && text !== data;
  record(field, text === undefined ? byText.get(field.value) : { text, isFilled });
}

/** Call it before the page's scripts run, so that none of their listeners comes first. */
export function watchEntries(): void {
  listen('beforeinput', onBeforeInput);
  listen('input', onInput);
}

/** What was entered there, whatever the page has made of it since. */
export const enteredIn = (field: HTMLInputElement): Entered | undefined =>
  byText.get(field.value) ?? byField.get(field);

/** It hid what was entered, and has since been made to show it. */
export const isRevealed = (field: Element): boolean => maskedFields.has(field) && !field.matches('[type=password]');

/** The latest first. */
export const enteredFields = (): HTMLInputElement[] => [...byField.keys()].reverse();

/** Rises with each edit. */
export const countEdits = (): number => editCount;

/** Call it as a gesture begins: a field that is empty by then was not emptied by sending its form. */
export function forgetEmptied(): void {
  for (const field of byField.keys()) if (field.value === '') byField.delete(field);
}
