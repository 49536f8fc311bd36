/** What the background may ask of a content script. Any answer is as untrusted as the page. */
import type { Part } from '@holdfast/autofill';
import type { Answer, PageRequest } from './passkeys.ts';
import type { FieldGroup } from './roles.ts';

/** By role, such as `username` or `cc-number`. */
export type FieldValues = Partial<Record<string, string>>;

export interface FormDescription {
  /** Of the fields that the user can see. */
  roles: string[];
  formKind: string;
}

export interface Commands {
  'passkeys.answer': (input: { requestId: string; answer: Answer }) => void;
  /** The page's request that waits for a choice in the menu, if it has one. */
  'passkeys.conditional': (input: object) => PageRequest | undefined;
  /** Makes the script call `frames.report`, so that the browser says who it is. */
  'form.report': (input: { surveyId: string }) => void;
  /** The form that would be filled. */
  'form.describe': (input: { group: FieldGroup }) => FormDescription | undefined;
  /** Whose password the form would set. */
  'form.account': (input: object) => { username?: string; isHoldfast: boolean };
  /** Resolves to the roles that were filled. */
  'form.fill': (input: { group: FieldGroup; values: FieldValues; submit?: boolean }) => string[];
  /** Looks out for the password or code step of a sign-in that the user has begun. */
  'form.awaitStep': (input: { roles: string[]; until: number }) => void;
  /** Whether the user can see this part of the document's frame with that index. Undefined if it cannot say. */
  'frame.shows': (input: { index: number; part: Part }) => boolean | undefined;
  'notice.toggle': (input: { isShown: boolean }) => void;
  'menu.resize': (input: { size: 'expanded' | 'closed' }) => void;
}

export interface CommandMessage {
  command: keyof Commands;
  input: unknown;
  /** A document with another origin ignores it. */
  origin?: string;
}

export type CommandHandlers<Names extends keyof Commands> = {
  [Name in Names]: (
    input: Parameters<Commands[Name]>[0],
  ) => ReturnType<Commands[Name]> | Promise<ReturnType<Commands[Name]>>;
};
