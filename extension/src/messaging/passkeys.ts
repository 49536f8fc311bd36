/**
 * The script in the page's world and the content script talk by events on the window, whose detail is JSON text. The
 * page can read and forge both. That gains it nothing, since it could as well call `navigator.credentials`.
 */
import type { AssertionJson, ErrorName, PasskeyRequest, RegistrationJson } from '@holdfast/webauthn';

export const QUESTION_EVENT = 'holdfast-passkey-question';
export const ANSWER_EVENT = 'holdfast-passkey-answer';

export interface Question {
  requestId: string;
  /** `conditional` is a `get` that waits for the user to choose in a field's menu. */
  action: 'create' | 'get' | 'conditional' | 'cancel' | 'is-available';
  options?: unknown;
}

/** A question with what the content script knows of its document, and the page cannot falsify. */
export interface PageRequest extends Omit<Question, 'action'> {
  type: 'create' | 'get';
  /** By the permissions policy. Unset where the browser does not say. */
  isPermitted?: boolean;
  hasUserActivation: boolean;
}

export type Answer =
  /** Holdfast has no part in this request. */
  | { kind: 'use-browser' }
  /** The user has chosen another device in the prompt. */
  | { kind: 'handed-over' }
  | { kind: 'available' }
  /** Another answer follows, unless the user takes longer than `timeout` milliseconds. */
  | { kind: 'prompted'; timeout: number }
  | { kind: 'error'; name: ErrorName; message: string }
  | { kind: 'credential'; credential: RegistrationJson | AssertionJson };

/** The one error for a refusal, a timeout and a missing passkey, so that a site cannot tell them apart. */
export const NOT_ALLOWED = {
  kind: 'error',
  name: 'NotAllowedError',
  message: 'The operation either timed out or was not allowed.',
} as const satisfies Answer;

/** A request that is before the user. It is all that a new service worker needs to go on, and holds no secret. */
export interface Ceremony {
  requestId: string;
  request: PasskeyRequest;
  expiresAt: number;
  /** Names the unlock that was in force when the prompt began, if any. */
  unlockBefore: string | undefined;
  /** Fixed beforehand, so that saving again after a failure finds the first passkey, and makes no second. */
  newId?: string;
  /** The passkey that was chosen in a field's menu. The site's request is then conditional, and outlasts the prompt. */
  chosenKey?: string;
}
