import { CLEAR_AFTER_MS } from './clearing.ts';
import { clipboardPermission } from './permission.ts';

const SECONDS = CLEAR_AFTER_MS / 1000;

/** Tells the user when this browser clears the clipboard. */
export async function describeClearing(): Promise<string> {
  const isGranted = (await clipboardPermission())?.state === 'granted';
  return isGranted
    ? `Holdfast clears what you copy after ${SECONDS} seconds or when it locks, unless you have copied something ` +
        'else. If you are in another window then, it does so when you come back.'
    : 'This browser lets Holdfast clear the clipboard only when you click or press a key here. It does so when you ' +
        `lock the vault, or the first time after ${SECONDS} seconds. If you have been in another window, it offers a ` +
        'button instead, since you may have copied something else.';
}
