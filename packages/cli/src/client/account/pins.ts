import { foldUsername } from '@holdfast/contracts';
import type { PinStore } from '@holdfast/vault-core';
import { pinNameOf } from '@holdfast/vault-core/app';
import { type SavedDevice, savedPin } from './config.ts';

/** Filed by what the user typed, which the server does not get to choose. It outlasts a logout. */
export async function pinsOf({ server, username }: SavedDevice): Promise<PinStore> {
  const file = savedPin(await pinNameOf(`${server} ${foldUsername(username)}`));
  return {
    read: async () => file.read()?.pin,
    async write(pin) {
      // The command never puts keys back, so it keeps nothing that a recovery key would open.
      if (pin) file.write({ version: 1, pin: { ...pin, recoveryWrappedKey: undefined } });
      else file.remove();
    },
  };
}
