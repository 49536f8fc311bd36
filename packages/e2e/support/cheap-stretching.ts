import { ARGON2ID } from '@holdfast/crypto';
import { beforeAll } from 'vitest';

/**
 * For a file about the server's rules, which cannot tell how a client stretches a password. The built command and the
 * browser still stretch in full, so they cannot sign in to these accounts.
 */
export function useCheapStretching() {
  beforeAll(() => {
    const real = { ...ARGON2ID };
    Object.assign(ARGON2ID, { memory: 8, iterations: 1, parallelism: 1 });
    return () => Object.assign(ARGON2ID, real);
  });
}
