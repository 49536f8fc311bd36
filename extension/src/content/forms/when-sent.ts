import type { Form } from '@holdfast/autofill';

const CHECK_MS = 200;
const WAIT_MS = 15_000;

let waiting: AbortController | undefined;

/**
 * After a press that may or may not have sent the form, such as on an icon. It was sent if the page leaves, or no longer
 * shows the password. Further typing, or another such press, ends the wait.
 */
export function whenSent({ root }: Form, passwords: HTMLInputElement[], send: (isLeaving: boolean) => void): void {
  waiting?.abort();
  const own = (waiting = new AbortController());
  const values = passwords.map(({ value }) => value).filter(Boolean);
  const deadline = Date.now() + WAIT_MS;

  function finish(event?: Event): void {
    own.abort();
    send(event !== undefined && event.type !== 'submit');
  }

  // Any field will do, since a "show password" button may swap one for another.
  const isStillShown = () =>
    [...passwords, ...Element.prototype.querySelectorAll.call(root, 'input')].some(
      (field) => field instanceof HTMLInputElement && values.includes(field.value) && field.checkVisibility(),
    );
  const timer = setInterval(() => {
    if (Date.now() > deadline) own.abort();
    else if (!isStillShown()) finish();
  }, CHECK_MS);
  own.signal.addEventListener('abort', () => {
    clearInterval(timer);
  });

  const options = { capture: true, signal: own.signal };
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, finish, options);
  root.addEventListener('submit', finish, options);
  addEventListener(
    'input',
    () => {
      own.abort();
    },
    options,
  );
}
