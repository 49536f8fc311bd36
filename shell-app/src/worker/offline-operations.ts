import { HoldfastError } from '@holdfast/contracts';
import { sealOfflineDetails, type stretchPassword, type Unlocked, wrapForOffline } from '@holdfast/vault-core';
import { wrap } from 'comlink';
import type { OpenVault } from './open-vault.ts';

const PAINT_MS = 400;

/** In a thread of its own, so that the vault goes on answering, and the 64 MiB go when it ends. */
const stretchAside: typeof stretchPassword = (password, salt) => {
  const thread = new Worker(new URL('./stretch.worker.ts', import.meta.url));
  return new Promise<typeof salt>((resolve, reject) => {
    thread.onerror = (event) => {
      event.preventDefault();
      reject(new HoldfastError('worker-failed', 'Part of Holdfast could not load. Reload the page to try again.'));
    };
    wrap<typeof stretchPassword>(thread)(password, salt).then(resolve, reject);
  }).finally(() => {
    thread.terminate();
  });
};

/** `typed` is the password that the vault was just opened with. It is kept only until `wrapTyped` is called. */
export function offlineOperations({ accountKey, keyring }: Unlocked, vault: OpenVault, typed?: string) {
  const wrapPassword = (password: string) => wrapForOffline(accountKey, password, stretchAside);
  return {
    wrap: wrapPassword,
    async wrapTyped(isWanted: boolean) {
      const password = typed;
      typed = undefined;
      if (!isWanted || password === undefined) return undefined;
      // The first rows come first.
      await vault.firstSync;
      await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
      return wrapPassword(password);
    },
    sealDetails: () => sealOfflineDetails(accountKey, { user: vault.latestUser(), keyring, config: vault.config }),
  };
}

export type OfflineOperations = ReturnType<typeof offlineOperations>;
