/** What lets a known device open its copy of the vault with the master password alone. */
import { ApiError, configSchema, HoldfastError, userSchema } from '@holdfast/contracts';
import {
  type Bytes,
  CryptoError,
  deriveBytes,
  importSealingKey,
  openJson,
  randomBytes,
  requireKnownSuite,
  sealJson,
  stretchPassword,
  SUITE,
  toBase64,
  unwrapAccountKey,
  wrapAccountKey,
} from '@holdfast/crypto';
import * as z from 'zod';
import { bytesOrNone } from '../records/sealing.ts';
import { type Unlocked, unlockWith } from './unlocked.ts';

export { stretchPassword };

const SALT_BYTES = 16;
const PURPOSE = ['offline-details'] as const;

export interface OfflineWrapping {
  suite: number;
  salt: string;
  wrappedKey: string;
}

/** What a sign-in would have fetched. */
const detailsSchema = z.object({
  user: userSchema,
  keyring: z.object({ version: z.int(), envelope: z.string() }),
  config: configSchema,
  /** The browser extension's session token, so that an unlock without the server syncs once it is back. */
  token: z.string().optional(),
});
export type OfflineDetails = z.output<typeof detailsSchema>;

const detailsKey = async (accountKey: Bytes) => importSealingKey(await deriveBytes(accountKey, PURPOSE[0]));

const damaged = () =>
  new HoldfastError('offline-damaged', 'This device’s offline key does not open. Sign in when the server is back.');

export interface OfflineSecret {
  salt: Bytes;
  secret: Bytes;
}

/** The slow half of making an offline key. It needs no account, so it can run beside a sign-in. */
export async function deriveOfflineSecret(password: string, stretch = stretchPassword): Promise<OfflineSecret> {
  const salt = randomBytes(SALT_BYTES);
  return { salt, secret: await stretch(password, salt) };
}

export async function wrapWithOfflineSecret(accountKey: Bytes, { salt, secret }: OfflineSecret) {
  const wrapped = await wrapAccountKey('offline', secret, accountKey);
  return { suite: SUITE, salt: toBase64(salt), wrappedKey: toBase64(wrapped) } satisfies OfflineWrapping;
}

export async function sealOfflineDetails(accountKey: Bytes, details: OfflineDetails): Promise<string> {
  return toBase64(await sealJson(await detailsKey(accountKey), PURPOSE, details));
}

/** A damaged wrapping cannot be told from a wrong password. */
export async function unwrapOffline({ suite, salt, wrappedKey }: OfflineWrapping, password: string): Promise<Bytes> {
  try {
    requireKnownSuite(suite);
    if (bytesOrNone(salt).length !== SALT_BYTES) throw damaged();
    const secret = await stretchPassword(password, bytesOrNone(salt));
    return await unwrapAccountKey('offline', secret, bytesOrNone(wrappedKey));
  } catch (error) {
    if (!(error instanceof CryptoError)) throw error;
    throw error.code === 'damaged' ? new ApiError('wrong-credentials', 'That is not your master password.') : damaged();
  }
}

export async function openOfflineDetails(
  accountKey: Bytes,
  details: string,
): Promise<Unlocked & Pick<OfflineDetails, 'config' | 'token'>> {
  try {
    const sealed = await openJson([await detailsKey(accountKey)], PURPOSE, bytesOrNone(details), detailsSchema);
    const { user, keyring, config, token } = detailsSchema.parse(sealed);
    return { ...(await unlockWith(user, accountKey, keyring)), config, token };
  } catch (error) {
    throw error instanceof CryptoError ? damaged() : error;
  }
}

export async function unlockOffline(offlineKey: OfflineWrapping & { details: string }, password: string) {
  return openOfflineDetails(await unwrapOffline(offlineKey, password), offlineKey.details);
}
