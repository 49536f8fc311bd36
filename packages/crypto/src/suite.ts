import { CryptoError } from './errors.ts';

/** Suite 1: OPAQUE over ristretto255 with Argon2id, HKDF-SHA-256, AES-256-GCM and SHA-256. */
export const SUITE = 1;

/** Compiled in, so a server can name a suite but never make one cheaper. Memory is in KiB. */
export const ARGON2ID = { memory: 64 * 1024, iterations: 3, parallelism: 4 } as const;

export function requireKnownSuite(suite: number): void {
  if (suite !== SUITE) throw new CryptoError('unknown-suite');
}
