import type { Bytes } from './bytes.ts';
import { KEY_BYTES } from './keys.ts';
import { normalizePassword } from './opaque.ts';
import { ARGON2ID } from './suite.ts';

/** For where there is no server to run OPAQUE with. A guess costs the same. */
export async function stretchPassword(typed: string, salt: Bytes): Promise<Bytes> {
  const { argon2id } = await import('hash-wasm');
  const { memory: memorySize, ...costs } = ARGON2ID;
  const password = normalizePassword(typed);
  return (await argon2id({
    password,
    salt,
    memorySize,
    ...costs,
    hashLength: KEY_BYTES,
    outputType: 'binary',
  })) as Bytes;
}
