import type { Form, Role } from '@holdfast/autofill';
import { MAX_ENTRY_LENGTH, type SubmittedForm, type Username } from '../../messaging/submitted-form.ts';
import { enteredIn } from '../entered-text.ts';

const MAX_NEW_PASSWORDS = 4;

/** The web app, at whichever address it is reached. Its password is the master password. */
export const isHoldfast = (): boolean =>
  document.querySelector('meta[name=application-name][content=Holdfast]') !== null;

export function inputsOf({ fields }: Form, ...roles: Role[]): HTMLInputElement[] {
  const inputs = [...fields.keys()].filter((field) => field instanceof HTMLInputElement);
  return roles.flatMap((role) => inputs.filter((field) => fields.get(field) === role));
}

/** A hidden one is a honeypot or the twin of a shown password, unless the page has just hidden them all. */
function passwordsOf(form: Form, role: Role) {
  const all = inputsOf(form, role);
  const shown = all.filter((field) => field.checkVisibility({ visibilityProperty: true }));
  return shown.length > 0 ? shown.map(enteredIn) : all.map(enteredIn).filter((entered) => entered !== undefined);
}

export function usernameIn(form: Form): Username | undefined {
  const named = inputsOf(form, 'username', 'email');
  const found = [...named, ...(named.length === 0 ? inputsOf(form, 'tel') : [])].flatMap((field) => {
    const entered = enteredIn(field)?.text;
    const text = (entered ?? field.value).trim();
    return text && text.length <= MAX_ENTRY_LENGTH ? [{ text, isEntered: entered !== undefined }] : [];
  });
  return found.find(({ isEntered }) => isEntered) ?? found[0];
}

export function readSubmission(form: Form): SubmittedForm {
  const current = passwordsOf(form, 'current-password').find(Boolean);
  const added = passwordsOf(form, 'new-password').slice(0, MAX_NEW_PASSWORDS);
  return {
    url: location.origin + location.pathname + location.search,
    formKind: form.kind,
    username: usernameIn(form),
    currentPassword: current?.text,
    newPasswords: added.map((entered) => entered?.text ?? ''),
    isFilled: (added[0] ?? current)?.isFilled ?? false,
  };
}
