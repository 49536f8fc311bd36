/** A sign-in may ask for the password and the code in later steps. The login that the user chose goes on to them. */
import { isFillable } from '@holdfast/autofill';
import { tryCall } from '../../messaging/call.ts';
import { onCommands } from '../commands.ts';
import { focusedElement } from '../shadow-roots.ts';
import { currentForm, formAround } from './current-form.ts';

const LOOK_EVERY_MS = 300;

let timer: ReturnType<typeof setInterval> | undefined;

function stopLooking(): void {
  clearInterval(timer);
  timer = undefined;
}

function lookFor(roles: string[], until: number): void {
  if (Date.now() > until) stopLooking();
  const form = timer !== undefined && !document.hidden ? currentForm('login') : undefined;
  if (form?.kind !== 'sign-in') return;
  const fields = [...form.fields].filter(([field]) => isFillable(field)) as [HTMLInputElement, string][];
  if (!fields.some(([field, role]) => roles.includes(role) && field.value === '')) return;
  stopLooking();
  void tryCall('fill.nextStep', { shownUsername: fields.find(([, role]) => role === 'username')?.[0].value });
}

export function serveSteps(): void {
  onCommands({
    'form.awaitStep'({ roles, until }) {
      stopLooking();
      timer = setInterval(lookFor, LOOK_EVERY_MS, roles, until);
      lookFor(roles, until);
    },
  });
  // Someone who types in the form has taken over, perhaps for another account.
  addEventListener(
    'input',
    ({ isTrusted }) => {
      if (!isTrusted || timer === undefined || formAround(focusedElement())?.kind !== 'sign-in') return;
      stopLooking();
      void tryCall('fill.stopSteps', {});
    },
    true,
  );
}
