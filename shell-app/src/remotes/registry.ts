import { registryRoutes, type Remote } from '@holdfast/contracts';
import { atom, getDefaultStore } from 'jotai';
import { api } from '../api.ts';

/** Read once for each page load: a remote cannot be swapped while it runs. */
export const registryAtom = atom<{ state: 'loading' | 'loaded' | 'failed'; remotes: Remote[] }>({
  state: 'loading',
  remotes: [],
});

export async function loadRegistry(): Promise<void> {
  const registry = await api(registryRoutes.getRegistry, {}).catch(() => undefined);
  getDefaultStore().set(registryAtom, { state: registry ? 'loaded' : 'failed', remotes: registry?.remotes ?? [] });
}
