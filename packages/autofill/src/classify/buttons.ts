import { textOf, wordsIn } from './text.ts';
import type { Tree } from './tree.ts';
import type { FormKind } from './types.ts';
import { EMAIL, PASSWORD } from './words/account.ts';
import * as purpose from './words/purpose.ts';

/** What pressing a button does. `side` is anything but sending the form, such as showing the password. */
export type Action = FormKind | 'next' | 'submit' | 'side' | 'unknown';

export interface Button {
  element: HTMLElement;
  /** What it shows, which is nothing for an icon. */
  words: string;
  action: Action;
  /** Whether it is of a type that sends a `<form>`. */
  submits: boolean;
}

function actionOf(words: string): Action {
  if (purpose.FORGOT.test(words) || purpose.HAS_ACCOUNT.test(words)) return 'side';
  if (purpose.CHANGE_PASSWORD.test(words)) return 'change-password';
  if (purpose.SIDE_ACTION.test(words)) return 'side';
  if (purpose.WITH.test(words) && !EMAIL.test(words) && !PASSWORD.test(words)) return 'side';
  const [signsIn, signsUp] = [purpose.SIGN_IN.test(words), purpose.SIGN_UP.test(words)];
  if (signsIn) return signsUp ? 'next' : 'sign-in';
  if (purpose.OTHER_PURPOSE.test(words)) return 'other';
  if (signsUp) return 'sign-up';
  if (purpose.NEXT.test(words)) return 'next';
  return purpose.SUBMIT.test(words) ? 'submit' : 'unknown';
}

export function readButton(element: HTMLElement, tree: Tree): Button {
  const isInput = element instanceof HTMLInputElement;
  const shown = isInput ? wordsIn(element, 'value', 'alt') : textOf(element, tree);
  const spoken = wordsIn(element, 'aria-label') || wordsIn(element, 'title');
  const words = shown || spoken;
  const submits = (isInput || element instanceof HTMLButtonElement) && ['submit', 'image'].includes(element.type);
  if (!words) {
    // An icon's names often hold the form's too, as `login-eye` does, so they can only rule it out.
    const isSide = actionOf(wordsIn(element, 'name', 'id', 'class')) === 'side';
    return { element, words, submits, action: isSide ? 'side' : 'unknown' };
  }
  return { element, words, submits, action: shown && spoken && actionOf(spoken) === 'side' ? 'side' : actionOf(words) };
}

/** How likely a button is to be the one that sends its form: it says so, or the browser would use it. */
export function rankOf({ action, submits }: Button): number {
  if (action === 'side') return 0;
  return (action === 'unknown' ? 0 : 2) + (submits ? 1 : 0);
}
