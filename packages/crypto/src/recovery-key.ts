import { base32crockford } from '@scure/base';
import { type Bytes, randomBytes } from './bytes.ts';
import { CryptoError } from './errors.ts';
import { deriveBytes } from './keys.ts';

const RECOVERY_KEY_BYTES = 20;

export function createRecoveryKey(): Bytes {
  return randomBytes(RECOVERY_KEY_BYTES);
}

/** Eight groups of four in Crockford's base 32, which has no letters that look like digits. */
export function formatRecoveryKey(key: Bytes): string {
  return base32crockford.encode(key).replace(/(.{4})(?=.)/g, '$1-');
}

/** Accepts any case, spaces and dashes, and `O`, `I` or `L` for the digits that they resemble. */
export function parseRecoveryKey(text: string): Bytes {
  const bare = text.normalize('NFKC').replace(/[\s\p{Pd}]/gu, '');
  if (!/^[0-9A-TV-Z]{32}$/i.test(bare)) throw new CryptoError('bad-recovery-key');
  return base32crockford.decode(bare) as Bytes;
}

/** Shows the server that the caller has the recovery key, and opens nothing. */
export function deriveRecoveryProof(key: Bytes): Promise<Bytes> {
  return deriveBytes(key, 'recovery-proof');
}
