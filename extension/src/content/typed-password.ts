/**
 * Passes the end of what the user has typed or pasted to the background, which looks for a saved password in it.
 * It follows trusted events, and never a field's value, which a page could set in order to test guesses.
 */
import { tryCall } from '../messaging/call.ts';
import { LOCKED_MARK, TYPED_LENGTH } from '../messaging/typed-text.ts';
import { listen } from './listen.ts';
import { focusedElement } from './shadow-roots.ts';
import { createTyping } from './typing.ts';

/** It is not reset when the focus moves, since a page can move that between any two keys. */
const typing = createTyping();
/** Nothing can be checked while the vault is locked, so nothing is sent. */
let wasLocked = false;

function isMasked(field: Element | null): boolean {
  if (!field) return false;
  if (field instanceof HTMLInputElement && (field.type === 'password' || /^[*•●·]{3}/.test(field.value))) return true;
  return /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
}

/** It fails in a page that has outlived the extension. */
const isStillLocked = async () => LOCKED_MARK in (await chrome.storage.local.get(LOCKED_MARK));

async function send(typed: string): Promise<void> {
  const input = { typed, isMasked: typed !== '' && isMasked(focusedElement()) };
  if (wasLocked && (await isStillLocked().catch(() => true))) return;
  wasLocked = (await tryCall('wrongSite.check', input)) === 'locked';
}

/** A message to a service worker that is still waking is lost if the page navigates, so it is woken ahead of a paste. */
function wake({ isTrusted }: Event): void {
  if (isTrusted && focusedElement()?.matches(':read-write')) void send('');
}

function follow<Type extends keyof WindowEventMap>(type: Type, note: (event: WindowEventMap[Type]) => void): void {
  listen(type, (event) => {
    if (!event.isTrusted) return;
    const before = typing.text();
    note(event);
    const typed = typing.text();
    if (typed === before) return;
    if (typed.length >= TYPED_LENGTH.min) void send(typed);
    else if (before === '') wake(event);
  });
}

/** Call it before the page's scripts run, so that none of their listeners comes first. */
export function watchTyping(): void {
  follow('keydown', (event) => {
    if (/^(Control|Meta)$/.test(event.key)) wake(event);
    typing.press(event);
  });
  follow('keyup', () => {
    typing.release();
  });
  follow('compositionstart', () => {
    typing.beginWord();
  });
  follow('beforeinput', ({ inputType, data, dataTransfer }) => {
    typing.edit(inputType, data ?? dataTransfer?.getData('text') ?? '');
  });
  follow('paste', ({ clipboardData }) => {
    typing.paste(clipboardData?.getData('text') ?? '');
  });
  listen('contextmenu', wake);
}
