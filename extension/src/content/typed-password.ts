/**
 * Passes the end of what the user has typed or pasted to the background, which looks for a saved password in it.
 * It follows trusted keys and pastes, and never a field's value, which a page could set in order to test guesses.
 */
import { tryCall } from '../messaging/call.ts';
import { TYPED_LENGTH } from '../messaging/typed-text.ts';
import { focusedElement } from './shadow-roots.ts';

const RELISTEN_MS = 1000;

/** It is not reset when the focus moves, since a page can move that between any two keys. */
let typed = '';

function isMasked(field: Element | null): boolean {
  if (!field) return false;
  if (field instanceof HTMLInputElement && (field.type === 'password' || /^[*•●·]{3}/.test(field.value))) return true;
  return /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
}

function add(text: string): void {
  if (!text) return;
  typed = (typed + text).slice(-TYPED_LENGTH.max);
  void tryCall('wrongSite.check', { typed, isMasked: isMasked(focusedElement()) });
}

/** A message to a service worker that is still waking is lost if the page navigates, so it is woken ahead of a paste. */
function wake({ isTrusted }: Event): void {
  if (isTrusted && focusedElement()?.matches(':read-write'))
    void tryCall('wrongSite.check', { typed: '', isMasked: false });
}

function onKey(event: KeyboardEvent): void {
  if (!event.isTrusted) return;
  const { key, ctrlKey, altKey, metaKey } = event;
  if (key === 'Backspace') typed = typed.slice(0, -1);
  else if (/^(Control|Meta)$/.test(key)) wake(event);
  // Windows reports AltGr, which types characters such as `@`, as Ctrl and Alt together.
  else if (/^.$/u.test(key) && !metaKey && (!ctrlKey || altKey)) add(key);
}

function onPaste({ isTrusted, clipboardData }: ClipboardEvent): void {
  if (isTrusted) add(clipboardData?.getData('text').trim() ?? '');
}

function listen(): void {
  addEventListener('keydown', onKey, true);
  addEventListener('contextmenu', wake, true);
  addEventListener('paste', onPaste, true);
}

/** Call it before the page's scripts run, so that none of their listeners comes first. */
export function watchTyping(): void {
  listen();
  // `document.open()` removes every listener, with no event to say so. Adding one that is still there does nothing.
  setInterval(listen, RELISTEN_MS);
}
