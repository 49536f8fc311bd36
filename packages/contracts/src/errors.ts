import * as z from 'zod';

/** Every error that the API answers with: its status and its usual sentence. */
export const API_ERRORS = {
  'invalid-request': [400, 'The request is not valid.'],
  'signed-out': [401, 'Please sign in to continue.'],
  locked: [401, 'Your vault is locked. Unlock it to continue.'],
  'wrong-credentials': [401, 'Login failed. Please check your credentials.'],
  'untrusted-caller': [401, 'This service answers only requests that come through the gateway.'],
  'cross-site-request': [403, 'This request came from another site and was refused.'],
  'plan-required': [403, 'Your plan does not include this feature.'],
  'not-found': [404, 'There is nothing at this address.'],
  'username-taken': [409, 'That username is taken. Please choose another.'],
  'stale-revision': [409, 'The vault has changed since this write was prepared. Pull, merge and try again.'],
  'write-id-reused': [409, 'This write id was already used for a different write.'],
  'too-large': [413, 'The request is too large.'],
  'vault-full': [413, 'The vault is full.'],
  'unsupported-media-type': [415, 'Send the body as application/json.'],
  'rate-limited': [429, 'Too many attempts. Please wait and try again.'],
  internal: [500, 'Something went wrong on the server. Please try again.'],
  unavailable: [503, 'This part of Holdfast is not answering. Please try again in a moment.'],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ApiErrorCode = keyof typeof API_ERRORS;

export const errorBodySchema = z.looseObject({ code: z.string(), message: z.string() });

/** An error with a stable code and a sentence that is fit to show. */
export class HoldfastError extends Error {
  readonly code: string;
  readonly details: Readonly<Record<string, unknown>>;

  constructor(code: string, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.name = 'HoldfastError';
    this.code = code;
    this.details = details;
  }
}

export class ApiError extends HoldfastError {
  readonly status: number;

  constructor(code: ApiErrorCode, message: string = API_ERRORS[code][1], details: Record<string, unknown> = {}) {
    super(code, message, details);
    this.status = API_ERRORS[code][0];
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is HoldfastError {
  return error instanceof HoldfastError && codes.includes(error.code);
}
