/**
 * Clears a copied secret from the clipboard when its time is up or the vault locks. With the clipboard permission, that
 * needs no user gesture, and leaves anything copied since. Without it, a page can only overwrite the clipboard unread,
 * within a gesture.
 */
import { atom } from 'jotai';
import { sessionAtom, store, unlockedSession } from '../session/state.ts';
import { clipboardPermission, isWithinGesture } from './permission.ts';

export const CLEAR_AFTER_MS = 30_000;

interface Copy {
  /** This outlives a lock, so it does not hold the text. */
  fingerprint: string;
  permission: PermissionStatus | undefined;
  isDue: boolean;
  /** The user has been elsewhere, and may have copied something else there. */
  hasLostFocus: boolean;
  watching: AbortController;
}

/** True while the user is offered a button that clears the clipboard. */
export const isClearingOfferedAtom = atom(false);

let latest: Copy | undefined;
let writesUnderWay = 0;

async function fingerprintOf(text: string): Promise<string> {
  // Windows changes line ends on the clipboard.
  const bytes = new TextEncoder().encode(text.replaceAll('\r', ''));
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join();
}

export function forgetCopy(): void {
  latest?.watching.abort();
  latest = undefined;
  store.set(isClearingOfferedAtom, false);
}

/** The click that is due to clear one copy may be the one that makes the next. */
export async function withoutClearing(write: () => Promise<void>): Promise<void> {
  writesUnderWay += 1;
  try {
    await write();
  } finally {
    writesUnderWay -= 1;
  }
}

export async function clearClipboard(): Promise<void> {
  const copy = latest;
  await navigator.clipboard.writeText('');
  if (latest === copy) forgetCopy();
}

async function clearIfDue(copy: Copy): Promise<void> {
  const isWaiting = () => latest === copy && copy.isDue && writesUnderWay === 0;
  if (!isWaiting()) return;
  if (copy.permission?.state === 'granted') {
    const isUnchanged = (await fingerprintOf(await navigator.clipboard.readText())) === copy.fingerprint;
    if (!isWaiting()) return;
    if (isUnchanged) await clearClipboard();
    else forgetCopy();
  } else if (copy.hasLostFocus) store.set(isClearingOfferedAtom, true);
  else if (isWithinGesture()) await clearClipboard();
}

/** Ctrl-C with nothing selected fires the event too, and leaves the clipboard as it was. */
function isAnythingSelected(): boolean {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
    return field.type !== 'password' && field.selectionStart !== field.selectionEnd;
  return Boolean(getSelection()?.toString());
}

function watch(copy: Copy): void {
  const { signal } = copy.watching;
  // A refusal, such as for want of focus, leaves the copy due, and the next event tries again.
  const attempt = () => void clearIfDue(copy).catch(() => undefined);
  const onBlur = () => {
    copy.hasLostFocus = true;
    attempt();
  };
  const onCopy = () => {
    if (isAnythingSelected()) forgetCopy();
  };
  addEventListener('blur', onBlur, { signal });
  addEventListener('focus', attempt, { signal });
  for (const type of ['copy', 'cut']) addEventListener(type, onCopy, { signal });
  // After the page's own handlers, which may start another copy.
  for (const type of ['click', 'keydown']) addEventListener(type, () => setTimeout(attempt), { signal, capture: true });

  function makeDue() {
    copy.isDue = true;
    attempt();
  }
  setTimeout(makeDue, CLEAR_AFTER_MS);
  const unsubscribe = store.sub(sessionAtom, () => {
    if (!unlockedSession()) makeDue();
  });
  signal.addEventListener('abort', unsubscribe);
}

export async function clearLater(text: string): Promise<void> {
  const [fingerprint, permission] = await Promise.all([fingerprintOf(text), clipboardPermission()]);
  forgetCopy();
  const hasLostFocus = !document.hasFocus();
  latest = { fingerprint, permission, isDue: false, hasLostFocus, watching: new AbortController() };
  watch(latest);
}
