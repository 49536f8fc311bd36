import { HoldfastError } from '@holdfast/contracts';
import { sealOfflineDetails, type stretchPassword, type Unlocked, wrapForOffline } from '@holdfast/vault-core';
import { wrap } from 'comlink';
import type { OpenVault } from './open-vault.ts';

/** A sign-in waits for the offline key, so a script that never arrives must not hold it up for ever. */
const STRETCH_WAIT_MS = 20_000;

/** In a thread of its own, so that the vault goes on answering, and the 64 MiB go when it ends. */
const stretchAside: typeof stretchPassword = (password, salt) => {
  const thread = new Worker(new URL('./stretch.worker.ts', import.meta.url));
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<typeof salt>((resolve, reject) => {
    const fail = () => {
      reject(new HoldfastError('worker-failed', 'Part of Holdfast could not load. Reload the page to try again.'));
    };
    timer = setTimeout(fail, STRETCH_WAIT_MS);
    thread.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    wrap<typeof stretchPassword>(thread)(password, salt).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    thread.terminate();
  });
};

/** `typed` is the password that the vault was just opened with. It is kept only until `forgetTyped` is called. */
export function offlineOperations({ accountKey }: Unlocked, vault: OpenVault, typed?: string) {
  const wrapPassword = (password: string) => wrapForOffline(accountKey, password, stretchAside);
  return {
    wrap: wrapPassword,
    wrapTyped: async () => (typed === undefined ? undefined : wrapPassword(typed)),
    async forgetTyped() {
      typed = undefined;
    },
    async sealDetails() {
      const [user, keyring, { config }] = [vault.latestUser(), vault.latestKeyring(), vault];
      const details = await sealOfflineDetails(accountKey, { user, keyring, config });
      return { details, keyringVersion: keyring.version, signedInAt: config.time };
    },
  };
}

export type OfflineOperations = ReturnType<typeof offlineOperations>;
