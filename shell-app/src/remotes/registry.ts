import { registryRoutes, type Remote } from '@holdfast/contracts';
import { atom, getDefaultStore } from 'jotai';
import { api } from '../api.ts';

/** Read once for each page load: a remote cannot be swapped while it runs. */
export const registryAtom = atom<{ state: 'loading' | 'loaded' | 'failed'; remotes: Remote[] }>({
  state: 'loading',
  remotes: [],
});

async function fetchRegistry(): Promise<Remote[]> {
  const registry = await api(registryRoutes.getRegistry, {}).catch(() => undefined);
  getDefaultStore().set(registryAtom, { state: registry ? 'loaded' : 'failed', remotes: registry?.remotes ?? [] });
  return registry?.remotes ?? [];
}

let latest: Promise<Remote[]> | undefined;

export const loadRegistry = () => (latest = fetchRegistry());
export const registryLoaded = () => latest ?? loadRegistry();
