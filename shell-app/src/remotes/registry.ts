import { registryRoutes, type Remote } from '@holdfast/contracts';
import { atom, getDefaultStore } from 'jotai';
import { api } from '../api.ts';

interface LiveRegistry {
  state: 'loading' | 'loaded' | 'failed';
  remotes: Remote[];
  /** Present while any release is staged. None of the remotes that it names may load until the user is known. */
  staged?: string[] | undefined;
}

/** What everyone gets. Read once for each page load: a remote cannot be swapped while it runs. */
export const liveRegistryAtom = atom<LiveRegistry>({ state: 'loading', remotes: [] });
/** What this page's user gets instead, while any release is staged. */
export const userRemotesAtom = atom<Remote[] | undefined>(undefined);

export const registryAtom = atom((get) => {
  const { state, remotes } = get(liveRegistryAtom);
  return { state, remotes: get(userRemotesAtom) ?? remotes };
});

/** The entry of each remote that this page has begun to load, by name. */
export const loadedEntries = new Map<string, string>();

async function fetchRegistry(): Promise<void> {
  const registry = await api(registryRoutes.getRegistry, {}).catch(() => undefined);
  getDefaultStore().set(
    liveRegistryAtom,
    registry ? { state: 'loaded', ...registry } : { state: 'failed', remotes: [] },
  );
}

let latest: Promise<void> | undefined;

export const loadRegistry = () => (latest = fetchRegistry());
export const registryLoaded = () => (latest ?? loadRegistry()).then(() => getDefaultStore().get(registryAtom).remotes);
