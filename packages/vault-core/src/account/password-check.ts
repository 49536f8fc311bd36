/**
 * Lets an open vault check the master password without the server, even where offline unlock is off. It is an offline
 * wrapping sealed under the account key, so it gives someone with only the device nothing to guess against.
 */
import { type Bytes, CryptoError, deriveBytes, importSealingKey, openJson, sealJson, toBase64 } from '@holdfast/crypto';
import * as z from 'zod';
import { bytesOrNone } from '../records/sealing.ts';
import type { OfflineWrapping } from './offline.ts';

const PURPOSE = ['password-check'] as const;
const wrappingSchema = z.object({ suite: z.int(), salt: z.string(), wrappedKey: z.string() });

const keyFrom = async (accountKey: Bytes) => importSealingKey(await deriveBytes(accountKey, PURPOSE[0]));

export async function sealPasswordCheck(accountKey: Bytes, wrapping: OfflineWrapping): Promise<string> {
  return toBase64(await sealJson(await keyFrom(accountKey), PURPOSE, wrappingSchema.parse(wrapping)));
}

/** Undefined if it is damaged, or was sealed under another account key. */
export async function openPasswordCheck(accountKey: Bytes, sealed: string): Promise<OfflineWrapping | undefined> {
  try {
    const opened = await openJson([await keyFrom(accountKey)], PURPOSE, bytesOrNone(sealed), wrappingSchema);
    return wrappingSchema.parse(opened);
  } catch (error) {
    if (error instanceof CryptoError) return undefined;
    throw error;
  }
}
