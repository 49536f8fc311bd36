import * as z from 'zod';
import { LIMITS } from '../shared/limits.ts';

export const usernameSchema = z
  .string()
  .trim()
  .max(LIMITS.usernameMaxLength, `Username must be at most ${LIMITS.usernameMaxLength} characters`)
  .min(LIMITS.usernameMinLength, `Username must be at least ${LIMITS.usernameMinLength} characters`)
  // This also keeps out unassigned code points, which a later Unicode version could normalise differently.
  .refine((name) => !/[\p{C}\p{Zl}\p{Zp}]/u.test(name), 'Username must not contain invisible or control characters');

/**
 * The form in which usernames are compared, and OPAQUE's credential identifier. It can never change.
 * Passing through upper case joins letters that lower case alone keeps apart, such as `ß` and `ss`.
 */
export function foldUsername(username: string): string {
  return username.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
