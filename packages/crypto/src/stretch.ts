import type { Bytes } from './bytes.ts';
import { KEY_BYTES } from './keys.ts';
import { normalizePassword } from './opaque.ts';
import { ARGON2ID } from './suite.ts';

async function loadArgon2id() {
  const { argon2id } = await import('hash-wasm');
  return argon2id;
}

/** Fetches the code now, for a caller that may need it when the server is away. */
export async function warmUpStretching(): Promise<void> {
  await loadArgon2id();
}

/** For where there is no server to run OPAQUE with. A guess costs the same. */
export async function stretchPassword(typed: string, salt: Bytes): Promise<Bytes> {
  const argon2id = await loadArgon2id();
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
