import { accountRoutes, HoldfastError, type KeyringChange, recoveryRoutes } from '@holdfast/contracts';
import {
  createRecoveryKey,
  deriveRecoveryProof,
  formatRecoveryKey,
  fromBase64,
  parseRecoveryKey,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { changeKeyring, fetchPinnedKeyring, type KeyAccess } from './keyring.ts';
import { describeKit } from './seal-keyring.ts';

export function recoveryKit(access: KeyAccess) {
  const { api, accountKey } = access;
  return {
    /** The key that is still to be saved. A replacement needs a fresh proof. */
    async show(): Promise<string> {
      const { recoveryKit: state } = await api(accountRoutes.getUser, {});
      if (state === 'replacing') await api(recoveryRoutes.showRecoveryKey, {});
      const { keyring } = await fetchPinnedKeyring(access);
      const key = { unsaved: keyring.recoveryKey, replacing: keyring.nextRecoveryKey, saved: undefined }[state];
      if (!key) throw new HoldfastError('kit-not-kept', 'Holdfast keeps no copy of this key. Make a new one.');
      return formatRecoveryKey(fromBase64(key));
    },

    /** Needs a fresh proof. The old key works until this one is confirmed. */
    async replace(): Promise<string> {
      const key = createRecoveryKey();
      const recoveryProof = toBase64(await deriveRecoveryProof(key));
      const recoveryWrappedKey = toBase64(await wrapAccountKey('recovery', key, accountKey));
      await changeKeyring(access, await fetchPinnedKeyring(access), { nextRecoveryKey: toBase64(key) }, (keyring) =>
        api(recoveryRoutes.addRecoveryKey, { body: { recoveryProof, recoveryWrappedKey, keyring } }),
      );
      return formatRecoveryKey(key);
    },

    /** Takes the key that was shown, and the server checks that it is one which works. The keyring then forgets it. */
    async confirmSaved(shown: string): Promise<void> {
      const [key, opened] = [parseRecoveryKey(shown), await fetchPinnedKeyring(access)];
      const recoveryProof = toBase64(await deriveRecoveryProof(key));
      const send = (keyring?: KeyringChange) =>
        api(recoveryRoutes.confirmKitSaved, { body: { recoveryProof, keyring } });
      if (opened.keyring.nextRecoveryKey === toBase64(key)) {
        const kit = await describeKit(key, accountKey);
        await changeKeyring(access, opened, { kit, recoveryKey: undefined, nextRecoveryKey: undefined }, send);
      } else if (opened.keyring.recoveryKey === toBase64(key)) {
        await changeKeyring(access, opened, { recoveryKey: undefined }, send);
      } else {
        await send();
      }
    },
  };
}
