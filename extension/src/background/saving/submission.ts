import * as z from 'zod';
import { MAX_ENTRY_LENGTH, type SubmittedForm, type Username } from '../../messaging/submitted-form.ts';

const entry = z.string().max(MAX_ENTRY_LENGTH);

export const submittedFormSchema = z.object({
  url: z.string(),
  formKind: z.string().max(32),
  username: z.object({ text: entry, isEntered: z.boolean() }).optional(),
  currentPassword: entry.optional(),
  newPasswords: z.array(entry).max(4),
  isFilled: z.boolean(),
}) satisfies z.ZodType<SubmittedForm>;

/** A password that the user has given to a site. */
export interface Submission {
  /** For matching only. A login is saved with the origin, since a path may hold a token. */
  url: string;
  /** A reset is a `change` with no `oldPassword`. */
  kind: 'sign-in' | 'sign-up' | 'change';
  username?: Username;
  password: string;
  oldPassword?: string;
  isFilled: boolean;
  /** Its own form had no username. */
  isPasswordOnly?: boolean;
}

const MAX_URL_LENGTH = 2048;

/** The browser vouches for the origin. The path is the page's word, and counts only within that. */
function addressWithin(origin: string, url: string): string {
  return url.length <= MAX_URL_LENGTH && URL.parse(url)?.origin === origin ? url : origin;
}

/** Undefined if the form has no password that the site could take. `earlier` is the username from a step before. */
export function toSubmission(form: SubmittedForm, origin: string, earlier?: Username): Submission | undefined {
  const { formKind, currentPassword, newPasswords, isFilled } = form;
  // A page that repeats the username from the step before may hide a part of it.
  const isWhole = form.username && (form.username.isEntered || !/[*•…]/.test(form.username.text));
  const username = isWhole ? form.username : earlier;
  const common = { url: addressWithin(origin, form.url), username, isFilled, isPasswordOnly: !form.username };
  if (!newPasswords.some(Boolean)) {
    if (!currentPassword) return undefined;
    // Any other form asks for the password to confirm a change, perhaps of the username.
    const signedInAs = formKind === 'sign-in' ? username : username && { ...username, isEntered: false };
    return { ...common, kind: 'sign-in', username: signedInAs, password: currentPassword };
  }
  const [password = ''] = newPasswords;
  if (newPasswords.some((repeated) => repeated !== password)) return undefined;
  const isSignUp = formKind !== 'change-password' && currentPassword === undefined && username !== undefined;
  return { ...common, kind: isSignUp ? 'sign-up' : 'change', password, oldPassword: currentPassword };
}

/**
 * Whether a sign-in's secret may come on top of the one before, as a bank's PIN does. Otherwise it is another try, and
 * takes the place of the first.
 */
export const mayBeFurtherStep = (earlier: Submission, later: Submission): boolean =>
  later.kind === 'sign-in' &&
  later.isPasswordOnly === true &&
  later.password !== earlier.password &&
  new URL(later.url).pathname !== new URL(earlier.url).pathname;
