import { createHash } from 'node:crypto';

export const bytes = (base64url: string) => Buffer.from(base64url, 'base64url');

/** For random secrets, which need no stretching. */
export function hashSecret(base64url: string): Buffer {
  return createHash('sha256').update(base64url, 'base64url').digest();
}
