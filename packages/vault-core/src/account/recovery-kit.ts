import { accountRoutes, type Api, type KeyringChange, recoveryRoutes } from '@holdfast/contracts';
import {
  type Bytes,
  createRecoveryKey,
  deriveRecoveryProof,
  formatRecoveryKey,
  fromBase64,
  type Keyring,
  openKeyring,
  parseRecoveryKey,
  sealKeyring,
  sha256,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { explainingKeyFailures } from './unlocked.ts';

/** Always fetched afresh, since another device may have replaced the key. Its version counts only vault keys, so it stays. */
export async function fetchKeyring(api: Api, accountKey: Bytes) {
  const { version, envelope } = await api(accountRoutes.getKeyring, {});
  const sealed = bytesOrNone(envelope);
  const keyring = await explainingKeyFailures(() => openKeyring(accountKey, version, sealed));
  const changedTo = async (fields: Partial<Keyring>): Promise<KeyringChange> => ({
    base: toBase64(await sha256(sealed)),
    envelope: toBase64(await sealKeyring(accountKey, { ...keyring, ...fields })),
  });
  return { keyring, changedTo };
}

export function recoveryKit(api: Api, accountKey: Bytes) {
  return {
    /** The key to save: the new one, if one is waiting. Once a kit has been saved, this needs a fresh proof. */
    async show(): Promise<string> {
      const { recoveryKit: state } = await api(accountRoutes.getUser, {});
      if (state !== 'unsaved') await api(recoveryRoutes.showRecoveryKey, {});
      const { keyring } = await fetchKeyring(api, accountKey);
      const waiting = state === 'replacing' ? keyring.nextRecoveryKey : undefined;
      return formatRecoveryKey(fromBase64(waiting ?? keyring.recoveryKey ?? ''));
    },

    /** Needs a fresh proof. The old key works until this one is confirmed. */
    async replace(): Promise<string> {
      const [key, { changedTo }] = [createRecoveryKey(), await fetchKeyring(api, accountKey)];
      const body = {
        recoveryProof: toBase64(await deriveRecoveryProof(key)),
        recoveryWrappedKey: toBase64(await wrapAccountKey('recovery', key, accountKey)),
        keyring: await changedTo({ nextRecoveryKey: toBase64(key) }),
      };
      await api(recoveryRoutes.addRecoveryKey, { body });
      return formatRecoveryKey(key);
    },

    /** Takes the key that was shown, and the server checks that it is one which works. */
    async confirmSaved(shown: string): Promise<void> {
      const [key, { keyring, changedTo }] = [parseRecoveryKey(shown), await fetchKeyring(api, accountKey)];
      const isNext = keyring.nextRecoveryKey === toBase64(key);
      const body = {
        recoveryProof: toBase64(await deriveRecoveryProof(key)),
        keyring: isNext ? await changedTo({ recoveryKey: toBase64(key), nextRecoveryKey: undefined }) : undefined,
      };
      await api(recoveryRoutes.confirmKitSaved, { body });
    },
  };
}
