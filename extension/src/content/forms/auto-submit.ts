import { type Form, submitSignIn } from '@holdfast/autofill';
import { CLASSIFY_OPTIONS } from './current-form.ts';

/** A page may take a moment to enable its button. */
const SUBMIT_AFTER_MS = [50, 150, 400];

let latest: AbortController | undefined;

/** A wrong password may count towards locking that account. */
function showsOtherAccount({ fields }: Form, username: string): boolean {
  // A page may space or punctuate a number.
  const fold = (text: string) => text.toLowerCase().replace(/[\s()-]/g, '');
  return [...fields].some(
    ([field, role]) =>
      role === 'username' &&
      field instanceof HTMLInputElement &&
      field.readOnly &&
      fold(field.value) !== fold(username),
  );
}

/** Call it before filling. Its result sends the form, unless the page, the user or a later fill has got there first. */
export function prepareSubmit(): (form: Form, username?: string) => Promise<void> {
  latest?.abort();
  const own = (latest = new AbortController());
  const giveUp = (event: Event) => {
    // The shortcut's keys may still be down.
    if (event.isTrusted && !(event instanceof KeyboardEvent && event.repeat)) own.abort();
  };
  for (const type of ['submit', 'keydown', 'pointerdown'])
    addEventListener(type, giveUp, { capture: true, signal: own.signal });

  return async (form, username) => {
    if (username !== undefined && showsOtherAccount(form, username)) return;
    for (const delay of SUBMIT_AFTER_MS) {
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (own.signal.aborted || submitSignIn(form, CLASSIFY_OPTIONS)) return;
    }
  };
}
