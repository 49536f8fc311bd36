import * as z from 'zod';
import { LIMITS } from './limits.ts';

/** Every error that the API answers with: its status and its usual sentence. */
export const API_ERRORS = {
  'invalid-request': [400, 'The request is not valid.'],
  'release-refused': [400, 'This release was refused, and nothing has changed.'],
  'signed-out': [401, 'Please sign in to continue.'],
  locked: [401, 'Your vault is locked. Unlock it to continue.'],
  'wrong-credentials': [401, 'Login failed. Please check your credentials.'],
  'second-factor-required': [401, 'This account needs its second factor too.'],
  'wrong-code': [401, 'That code is wrong, or has been used already.'],
  'wrong-recovery-key': [401, 'That recovery key does not open an account with that username.'],
  'sign-in-expired': [401, 'This sign-in took too long. Please start again.'],
  'biometrics-unknown': [401, 'The server does not know this device’s fingerprint or face key.'],
  'password-due': [
    401,
    `Holdfast asks for your master password every ${LIMITS.biometricDays} days, so that you do not forget it.`,
  ],
  'operator-only': [401, "This needs the server's operator token."],
  'release-token': [401, 'This needs a release token for that remote. It may have been revoked.'],
  'service-token': [401, 'This needs that service’s token. It may have been replaced.'],
  'unknown-node': [401, 'This server does not know that node token. It may have been revoked.'],
  'untrusted-caller': [401, 'This service answers only requests that come through the gateway.'],
  'cross-site-request': [403, 'This request came from another site and was refused.'],
  'plan-required': [403, 'Your plan does not include this feature.'],
  'proof-required': [403, 'Enter your master password again to do this.'],
  'credential-limited': [403, 'A credential for scheduled runs can only back up and scan.'],
  'allowance-used': [403, 'This month’s VPN allowance is used up.'],
  'snapshot-locked': [403, 'This backup is locked, so Holdfast will not delete it yet.'],
  'not-released': [403, 'This vault opens to you only once you have asked, and the wait is over.'],
  'account-closed': [403, 'This account is closed. You can only reopen it or export your vault.'],
  'sign-ups-closed': [403, 'This server is not taking new accounts.'],
  'invitation-required': [403, 'New accounts on this server are by invitation. Ask whoever runs it for a link.'],
  'invitation-refused': [403, 'This invitation cannot make an account. Ask for a new link.'],
  'account-suspended': [403, 'This server’s operator has suspended your account. Your vault is kept. Ask them why.'],
  'pairing-refused': [403, 'This link pairs nobody. Ask for a new one.'],
  'not-a-member': [403, 'This vault does not exist, or you are not a member of it.'],
  'read-only': [403, 'You can view this vault, but not change it.'],
  'owner-only': [403, 'Only the vault’s owner can do that.'],
  'not-found': [404, 'There is nothing at this address.'],
  'link-unknown': [404, 'This link no longer exists.'],
  'too-slow': [408, 'The request took too long to arrive.'],
  'username-taken': [409, 'That username is taken. Please choose another.'],
  conflict: [409, 'That is not possible as things stand. Reload the page to see what has changed.'],
  'device-limit': [409, 'Your plan covers one device, and another one has it.'],
  'stale-revision': [409, 'The vault has changed since this write was prepared. Pull, merge and try again.'],
  'vault-frozen': [409, 'Your keys are being replaced. Changes wait on this device, and are sent afterwards.'],
  'vault-paused': [409, 'This shared vault is read-only until it has been started anew. See Shared vaults.'],
  'write-id-reused': [409, 'This write id was already used for a different write.'],
  'no-object-lock': [
    409,
    'This server’s storage cannot lock backups, so it takes no new ones. Earlier ones still restore. Tell whoever runs the server.',
  ],
  'link-used': [410, 'This link has been used.'],
  'link-expired': [410, 'This link has expired.'],
  'link-revoked': [410, 'This link was revoked.'],
  'too-large': [413, 'The request is too large.'],
  'vault-full': [413, 'The vault is full.'],
  'files-full': [413, 'There is no room for more files.'],
  'storage-full': [413, 'There is no room for this backup. Earlier ones are unharmed.'],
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

  /** The shell and each remote bundle their own copy of this class, and throw errors to one another. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this === HoldfastError && value instanceof Error && value.name === 'HoldfastError' && 'details' in value;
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

/** The server gave no verdict, so nothing can be concluded from it. */
export const isOutage = (error: unknown): boolean =>
  hasCode(error, 'unreachable', 'unavailable', 'internal', 'bad-answer');

export function cancelledError(): HoldfastError {
  return new HoldfastError('cancelled', 'Cancelled.');
}
