import { hasCode, registryRoutes, type Remote } from '@holdfast/contracts';
import { atom, getDefaultStore } from 'jotai';
import * as z from 'zod';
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

/** No gateway has checked the listing of a remote under hot reload, so its author must be told which field is wrong. */
async function logBadListing(): Promise<void> {
  const { path, response } = registryRoutes.getRegistry;
  const { error } = response.safeParse(await (await fetch(path)).json());
  if (error) console.error(`A remote's rspack.config.js is not valid.\n${z.prettifyError(error)}`);
}

async function fetchRegistry(): Promise<void> {
  const registry = await api(registryRoutes.getRegistry, {}).catch((error: unknown) => {
    if (IS_DEVELOPMENT && hasCode(error, 'bad-answer')) void logBadListing();
    return undefined;
  });
  getDefaultStore().set(
    liveRegistryAtom,
    registry ? { state: 'loaded', ...registry } : { state: 'failed', remotes: [] },
  );
}

let latest: Promise<void> | undefined;

export const loadRegistry = () => (latest = fetchRegistry());
export const registryLoaded = () => (latest ?? loadRegistry()).then(() => getDefaultStore().get(registryAtom).remotes);
