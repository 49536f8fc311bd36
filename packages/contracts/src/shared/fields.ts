import { formatBytes } from '@holdfast/humanize';
import * as z from 'zod';

/** Lower case only, because ids are compared as text and are bound into ciphertext. */
export const idSchema = z
  .string()
  .regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'Expected a UUID in lower case')
  .meta({ format: 'uuid' });

export const revisionSchema = z.int().min(0);

export function base64Length(bytes: number): number {
  return Math.ceil((bytes * 4) / 3);
}

/** Bytes travel as base64url without padding. */
export function bytesSchema(maxBytes: number) {
  return z
    .string()
    .min(2)
    .max(base64Length(maxBytes), { error: () => `Larger than the limit of ${formatBytes(maxBytes, { binary: true })}` })
    .regex(/^[\w-]*$/, 'Expected base64url')
    .refine((text) => text.length % 4 !== 1, 'Expected base64url');
}

export function exactBytesSchema(bytes: number) {
  return z
    .string()
    .length(base64Length(bytes), `Expected ${bytes} bytes`)
    .regex(/^[\w-]*$/, 'Expected base64url');
}

/** One line of a person's text. Postgres cannot store a NUL or half of a surrogate pair. */
export function lineSchema(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength, `Must be at most ${maxLength} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'Must not contain control characters');
}

/** What a user calls one of their own things. */
export const labelSchema = lineSchema(100).min(1, 'Please enter a name');

/** Cuts an overlong list before checking it: zod would otherwise build an error for each of a million bad entries. */
export function listSchema<S extends z.ZodType>(entry: S, maxLength: number) {
  return z.preprocess(
    (list: z.input<S>[]) => (Array.isArray(list) ? list.slice(0, maxLength + 1) : list),
    z.array(entry).max(maxLength, `Longer than the limit of ${maxLength} entries`),
  );
}

export const okSchema = z.object({ success: z.literal(true) });
