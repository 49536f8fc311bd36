/** Unlocking with a fingerprint or face. The caller runs WebAuthn, and gives the passkey's PRF output. */
import { type Api, ApiError, biometricRoutes, type Device, HoldfastError, type User } from '@holdfast/contracts';
import {
  type BiometricOwner,
  type Bytes,
  CryptoError,
  deriveBiometricProof,
  deriveBytes,
  importSealingKey,
  KEY_BYTES,
  openJson,
  randomBytes,
  sealJson,
  toBase64,
  unwrapWithBiometrics,
  wrapForBiometrics,
} from '@holdfast/crypto';
import * as z from 'zod';
import { bytesOrNone } from '../records/sealing.ts';
import { openOfflineDetails } from './offline.ts';
import { whyPasswordIsDue } from './password-interval.ts';
import { mapCryptoErrors, requireSameName, type Unlocked, unlockWith } from './unlocked.ts';

const PURPOSE = 'biometric-details';

/** `passwordAt` is when the master password was last typed, by this device's clock. */
const detailsSchema = z.object({ share: z.string(), passwordAt: z.number() });
export type BiometricDetails = z.output<typeof detailsSchema>;

export interface BiometricKey extends BiometricOwner {
  username: string;
  wrappedKey: string;
  /** Sealed under the account key, so the date in it cannot be edited. */
  details: string;
}

/** A key, and what its details say. */
export type OpenedBiometricKey = BiometricDetails & { key: BiometricKey };

const detailsKey = async (accountKey: Bytes) => importSealingKey(await deriveBytes(accountKey, PURPOSE));

const openDetails = async (accountKey: Bytes, { credentialId, details }: BiometricKey) =>
  openJson([await detailsKey(accountKey)], [PURPOSE, credentialId], bytesOrNone(details), detailsSchema);

async function datedNow(accountKey: Bytes, key: Omit<BiometricKey, 'details'>, share: string) {
  const details = { share, passwordAt: Date.now() };
  const sealed = await sealJson(await detailsKey(accountKey), [PURPOSE, key.credentialId], details);
  return { ...details, key: { ...key, details: toBase64(sealed) } } satisfies OpenedBiometricKey;
}

function explainDamage(error: unknown): never {
  if (!(error instanceof CryptoError)) throw error;
  throw new HoldfastError('biometrics-damaged', 'This device’s fingerprint or face key does not open your vault.');
}

async function unwrap(key: BiometricKey, prfOutput: Bytes, share: string): Promise<Bytes> {
  const secrets = { prfOutput, share: bytesOrNone(share) };
  const accountKey = await unwrapWithBiometrics(secrets, key, bytesOrNone(key.wrappedKey)).catch(explainDamage);
  const { passwordAt } = await openDetails(accountKey, key).catch(explainDamage);
  if (whyPasswordIsDue(passwordAt, Date.now())) throw new ApiError('password-due');
  return accountKey;
}

const proofOf = (prfOutput: Bytes) => deriveBiometricProof(prfOutput).then(toBase64, explainDamage);

/** What an unlocked account can do. Wrapping and renewing are for just after the master password was typed. */
export function biometricSetUp(api: Api, accountKey: Bytes, { id: userId, username }: User) {
  return {
    async wrap(credentialId: string, prfOutput: Bytes): Promise<OpenedBiometricKey> {
      const [owner, share] = [{ userId, credentialId }, randomBytes(KEY_BYTES)];
      const wrapped = await wrapForBiometrics({ prfOutput, share }, owner, accountKey).catch(explainDamage);
      return datedNow(accountKey, { ...owner, username, wrappedKey: toBase64(wrapped) }, toBase64(share));
    },

    /** Tells the server only once a second output of the passkey has opened the wrapping. */
    async enable({ key, share }: OpenedBiometricKey, prfOutput: Bytes): Promise<void> {
      await unwrap(key, prfOutput, share);
      await api(biometricRoutes.enableBiometrics, { body: { proof: await proofOf(prfOutput), share } });
    },

    /** Starts the interval again, without the passkey. Rejects with `biometrics-damaged` for another account's key. */
    async renew(key: BiometricKey): Promise<OpenedBiometricKey> {
      const { share } = await openDetails(accountKey, key).catch(explainDamage);
      return datedNow(accountKey, key, share);
    },
  };
}

export async function signInWithBiometrics(
  api: Api,
  device: Device,
  key: BiometricKey,
  prfOutput: Bytes,
): Promise<Unlocked> {
  const body = { userId: key.userId, deviceToken: device.token, proof: await proofOf(prfOutput) };
  const { user, keyring, share } = await api(biometricRoutes.loginWithBiometrics, { body });
  requireSameName(key.username, user);
  const accountKey = await unwrap(key, prfOutput, share);
  return mapCryptoErrors(() => unlockWith(user, accountKey, keyring));
}

/** `details` are those of the offline key. */
export async function unlockOfflineWithBiometrics(
  key: BiometricKey,
  prfOutput: Bytes,
  { share, details }: { share: string; details: string },
) {
  const opened = await openOfflineDetails(await unwrap(key, prfOutput, share), details);
  return { ...opened, biometricProof: await proofOf(prfOutput) };
}
