import { textOf, wordsIn } from './text.ts';
import type { Tree } from './tree.ts';
import { EMAIL, PASSWORD } from './words/account.ts';
import * as purpose from './words/purpose.ts';

/** What pressing a button does. `side` is anything but sending the form, such as showing the password. */
export type Action = 'sign-in' | 'sign-up' | 'change-password' | 'other' | 'continue' | 'side' | 'unknown';

export interface Button {
  element: HTMLElement;
  action: Action;
  /** Whether the browser itself sends a form when it is pressed. */
  submits: boolean;
}

function actionOf(words: string): Action {
  if (purpose.FORGOT.test(words) || purpose.HAS_ACCOUNT.test(words)) return 'side';
  if (purpose.CHANGE_PASSWORD.test(words)) return 'change-password';
  if (purpose.SIDE_ACTION.test(words)) return 'side';
  if (purpose.WITH.test(words) && !EMAIL.test(words) && !PASSWORD.test(words)) return 'side';
  const [signsIn, signsUp] = [purpose.SIGN_IN.test(words), purpose.SIGN_UP.test(words)];
  if (signsIn && signsUp) return 'continue';
  if (signsIn || signsUp) return signsIn ? 'sign-in' : 'sign-up';
  if (purpose.OTHER_PURPOSE.test(words)) return 'other';
  return purpose.CONTINUE.test(words) ? 'continue' : 'unknown';
}

export function readButton(element: HTMLElement, tree: Tree): Button {
  const isInput = element instanceof HTMLInputElement;
  const shown =
    (isInput ? wordsIn(element, 'value', 'alt') : textOf(element, tree)) || wordsIn(element, 'aria-label', 'title');
  const submits = (isInput || element instanceof HTMLButtonElement) && ['submit', 'image'].includes(element.type);
  return { element, submits, action: actionOf(shown || wordsIn(element, 'name', 'id', 'class')) };
}

/** The buttons that may send a form, the likeliest first: those that the browser would send it with, and that say so. */
export function rankButtons(buttons: Button[]): Button[] {
  const rank = ({ action, submits }: Button) => (action === 'unknown' ? 0 : 2) + (submits ? 1 : 0);
  return buttons.filter((button) => button.action !== 'side' && rank(button) > 0).sort((a, b) => rank(b) - rank(a));
}
