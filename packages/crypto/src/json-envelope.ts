import type * as z from 'zod';
import { type Bytes, fromUtf8, utf8 } from './bytes.ts';
import { open, type AssociatedData, seal, type SizeRange } from './envelope.ts';
import { CryptoError } from './errors.ts';
import type { SealingKey } from './keys.ts';

export function sealJson(
  key: SealingKey,
  associatedData: AssociatedData,
  value: unknown,
  size?: SizeRange,
): Promise<Bytes> {
  return seal(key, associatedData, utf8(JSON.stringify(value)), size);
}

/** Gives back what was sealed, not the schema's copy of it, so fields that the schema does not know are kept. */
export async function openJson<S extends z.ZodType>(
  keys: readonly SealingKey[],
  associatedData: AssociatedData,
  envelope: Bytes,
  schema: S,
): Promise<z.input<S>> {
  const contents = await open(keys, associatedData, envelope);
  let value: unknown;
  try {
    value = JSON.parse(fromUtf8(contents));
  } catch {
    // The parser's own message would quote the plaintext.
    throw new CryptoError('unknown-format');
  }
  if (!schema.validate(value)) throw new CryptoError('unknown-format');
  return value;
}
