import { importErrors } from './errors.ts';
import type { Bytes } from './types.ts';

const GIB_IN_KIB = 1024 * 1024;

export interface Argon2Cost {
  type: 'argon2d' | 'argon2id';
  memoryKib: number;
  passes: number;
  lanes: number;
}

/** A file states its own cost, so one that would take minutes, or all of the memory, is refused before any work. */
export async function argon2(
  password: Uint8Array,
  salt: Uint8Array,
  { type, memoryKib, passes, lanes }: Argon2Cost,
): Promise<Bytes> {
  if (memoryKib > GIB_IN_KIB || memoryKib * passes > 12 * GIB_IN_KIB || passes > 10_000 || lanes > 255)
    throw importErrors.tooCostly();
  const isValid =
    [memoryKib, passes, lanes].every((each) => Number.isInteger(each) && each > 0) &&
    memoryKib >= 8 * lanes &&
    salt.length >= 8;
  if (!isValid) throw importErrors.unreadable('This file’s key-derivation settings are damaged. Export it again.');
  const options = {
    password,
    salt,
    memorySize: memoryKib,
    iterations: passes,
    parallelism: lanes,
    hashLength: 32,
    outputType: 'binary',
  } as const;
  const { argon2d, argon2id } = await import('./kdf-library.ts');
  const key = await (type === 'argon2d' ? argon2d : argon2id)(options).catch(() => {
    throw importErrors.unreadable('This device does not have enough memory to open this file.');
  });
  return new Uint8Array(key);
}
