/** A sign-in may ask for the password and the code in later steps. The login that the user chose goes on to them. */
import { type Form, isDisplayed, isFillable } from '@holdfast/autofill';
import { tryCall } from '../../messaging/call.ts';
import { onCommands } from '../commands.ts';
import { listen } from '../listen.ts';
import { focusedElement } from '../shadow-roots.ts';
import { formAround, rememberField } from './current-form.ts';

const LOOK_EVERY_MS = 300;
const [MAX_INPUTS, MAX_EMPTY_INPUTS] = [100, 4];

let timer: ReturnType<typeof setInterval> | undefined;

function stopLooking(): void {
  clearInterval(timer);
  timer = undefined;
}

/** Reading the whole page each time would slow it, so this looks only at the first few fields that are empty. */
function nextStep(roles: string[]): Form | undefined {
  const inputs = [
    focusedElement(),
    ...document.querySelectorAll('input:not([type=hidden], [type=checkbox], [type=radio])'),
  ];
  const isAwaited = (field: Element | null): field is HTMLInputElement =>
    field instanceof HTMLInputElement && field.value === '' && isDisplayed(field);
  for (const field of inputs.slice(0, MAX_INPUTS).filter(isAwaited).slice(0, MAX_EMPTY_INPUTS)) {
    const form = formAround(field);
    if (form?.kind === 'sign-in' && roles.includes(form.fields.get(field) ?? '') && isFillable(field)) {
      rememberField(field);
      return form;
    }
  }
  return undefined;
}

function lookFor(roles: string[], until: number): void {
  if (Date.now() > until) stopLooking();
  const form = timer !== undefined && !document.hidden ? nextStep(roles) : undefined;
  if (!form) return;
  const fields = [...form.fields].filter(([field]) => isDisplayed(field)) as [HTMLInputElement, string][];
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
  listen('input', ({ isTrusted }) => {
    if (!isTrusted || timer === undefined || formAround(focusedElement())?.kind !== 'sign-in') return;
    stopLooking();
    void tryCall('fill.stopSteps', {});
  });
}
