/** Tells the background when the user sends a form. Pages need no `submit` event for that, so it follows gestures. */
import { type Form, judgePress, type Press } from '@holdfast/autofill';
import { onCommands } from '../commands.ts';
import { countEdits, enteredFields, enteredIn, forgetEmptied, isRevealed } from '../entered-text.ts';
import { listen } from '../listen.ts';
import { focusedElement, shadowRootOf } from '../shadow-roots.ts';
import { CLASSIFY_OPTIONS, currentForm, formAround } from './current-form.ts';
import { inputsOf, isHoldfast, readSubmission, usernameIn } from './read-submission.ts';
import { sendDraft, sendSubmission } from './send-submission.ts';
import { whenSent } from './when-sent.ts';

/** Each field's form as it was first seen. Once a password is shown as text, nothing may say that it is one. */
const firstForms = new WeakMap<Element, Form | undefined>();
/** The count of edits when each form was last reported, so that one submission is reported once. */
const reportedAt = new WeakMap<Element, number>();
let draftedAt = 0;

const passwordsIn = (form: Form) => inputsOf(form, 'current-password', 'new-password');

const isPasswordIn = (form: Form | undefined, field: Element) => form?.fields.get(field)?.endsWith('password') ?? false;

/** A revealed password with no label looks like a username. */
function classify(field: Element): Form | undefined {
  const form = formAround(field);
  if (!form) return undefined;
  const role = form.kind === 'sign-in' ? 'current-password' : 'new-password';
  for (const input of inputsOf(form, 'username')) if (isRevealed(input)) form.fields.set(input, role);
  return form;
}

function firstFormOf(field: Element): Form | undefined {
  if (!firstForms.has(field)) firstForms.set(field, classify(field));
  return firstForms.get(field);
}

function notePasswordField(): void {
  const field = focusedElement();
  if (field?.matches('input[type=password]')) firstFormOf(field);
}

/** The password that was entered last, or else what may be the username of a first step. */
function fieldInUse(): HTMLInputElement | undefined {
  const fields = enteredFields().filter((field) => field.checkVisibility());
  return fields.find((field) => isPasswordIn(firstFormOf(field), field)) ?? fields[0];
}

const ifForAccount = (form: Form | undefined) =>
  form && (form.kind !== 'other' || passwordsIn(form).length > 0) && !isHoldfast() ? form : undefined;

function formInUse(): Form | undefined {
  const field = fieldInUse();
  if (!field) return undefined;
  const [first, now] = [firstFormOf(field), classify(field)];
  return ifForAccount(isPasswordIn(first, field) && !isPasswordIn(now, field) ? first : now);
}

/** It runs for each key, so it classifies a field only once. */
function updateDraft(): void {
  if (draftedAt === countEdits()) return;
  draftedAt = countEdits();
  const field = fieldInUse();
  const form = ifForAccount(field && firstFormOf(field));
  if (form) sendDraft(readSubmission(form));
}

/** The browser will not send it, though a script may. */
const isInvalid = ({ root }: Form) => Element.prototype.matches.call(root, 'form:invalid:not([novalidate])');

function report(form: Form, press: Press | undefined): void {
  const edits = countEdits();
  if (!press || reportedAt.get(form.root) === edits) return;
  const submitted = readSubmission(form);
  const hasPassword = submitted.currentPassword !== undefined || submitted.newPasswords.some(Boolean);
  function send(isLeaving = false): void {
    reportedAt.set(form.root, edits);
    sendSubmission(submitted, isLeaving);
  }
  if (!hasPassword || (press === 'sends' && !isInvalid(form))) send();
  else whenSent(form, passwordsIn(form), send);
}

/** An event from inside a closed shadow root names only its host. */
function clickedElement(event: MouseEvent): Element | null {
  const [target] = event.composedPath();
  let element = target instanceof Element ? target : null;
  if (element && shadowRootOf(element) && event.detail === 0) return focusedElement();
  while (element) {
    const root = shadowRootOf(element);
    const inner = root?.elementFromPoint(event.clientX, event.clientY);
    if (inner?.getRootNode() !== root) break;
    element = inner;
  }
  return element;
}

function onClick(event: MouseEvent): void {
  const form = formInUse();
  // The extension's own click sends a username that it has filled, and the user may type the password that follows.
  if (!form || (!event.isTrusted && passwordsIn(form).some(enteredIn))) return;
  const target = clickedElement(event);
  if (target) report(form, judgePress(target, form, CLASSIFY_OPTIONS));
}

function onKeyDown({ isTrusted, key, isComposing }: KeyboardEvent): void {
  if (!isTrusted || isComposing || (key !== 'Enter' && key !== ' ')) return;
  const focused = focusedElement();
  const isInField = focused instanceof HTMLInputElement && !/^(submit|button|image|reset)$/.test(focused.type);
  if (!focused || (isInField ? key !== 'Enter' : focused.matches('body, :read-write'))) return;
  forgetEmptied();
  const form = formInUse();
  if (!form) return;
  if (!isInField) report(form, judgePress(focused, form, CLASSIFY_OPTIONS));
  else if (form.fields.has(focused) || focused.form === form.root) report(form, 'sends');
}

export function watchSubmissions(): void {
  notePasswordField();
  updateDraft();
  listen('focusin', notePasswordField);
  listen('input', updateDraft);
  listen('pointerdown', forgetEmptied);
  listen('click', onClick);
  listen('keydown', onKeyDown);
  onCommands({
    async 'form.account'() {
      const form = await currentForm('login');
      return { username: form && usernameIn(form)?.text, isHoldfast: isHoldfast() };
    },
  });
}
