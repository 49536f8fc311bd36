import { type Api, type Device, HoldfastError, recoveryRoutes } from '@holdfast/contracts';
import {
  type Bytes,
  deriveRecoveryProof,
  openKeyring,
  parseRecoveryKey,
  startRegistration,
  toBase64,
  unwrapAccountKey,
} from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { explainLostAnswer, wrapForPassword } from './password.ts';
import { mapCryptoErrors, requireSameName, type Unlocked, unlockWith } from './unlocked.ts';

export interface Recovery {
  username: string;
  recoveryKey: string;
  /** The new master password. */
  password: string;
}

function readKey(typed: string): Bytes {
  try {
    return parseRecoveryKey(typed);
  } catch {
    throw new HoldfastError('bad-recovery-key', 'A recovery key has 32 letters and digits, in eight groups of four.');
  }
}

export function recover(api: Api, device: Device, { username, recoveryKey, password }: Recovery): Promise<Unlocked> {
  return mapCryptoErrors(async () => {
    const key = readKey(recoveryKey);
    const recoveryProof = toBase64(await deriveRecoveryProof(key));
    const exchange = await startRegistration(password);
    const { keyring, ...started } = await api(recoveryRoutes.startRecovery, {
      body: { username, recoveryProof, request: exchange.request, deviceToken: device.token },
    });
    const accountKey = await unwrapAccountKey('recovery', key, bytesOrNone(started.recoveryWrappedKey));
    // The old password is given up only for keys that are shown to open.
    await openKeyring(accountKey, keyring.version, bytesOrNone(keyring.envelope));
    const body = { username, recoveryProof, device, ...(await wrapForPassword(exchange.finish(started), accountKey)) };
    const { user } = await api(recoveryRoutes.recover, { body }).catch(explainLostAnswer);
    requireSameName(username, user);
    return { ...(await unlockWith(user, accountKey, keyring)), isInterim: false };
  });
}
