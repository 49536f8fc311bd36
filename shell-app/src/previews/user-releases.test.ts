import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { liveRegistryAtom, loadedEntries, registryAtom, userRemotesAtom } from '../remotes/registry.ts';
import { sessionAtom, store } from '../session/state.ts';
import { choiceAtom, chosenRemotes, watchUserReleases } from './user-releases.ts';

/** `a2` is release 2 of the remote `a`. */
const remotesOf = (...entries) =>
  entries.map((entry) => ({
    name: entry[0],
    entry: `/${entry}`,
    requires: { platform: '^1.7.0', ui: '^1.7.0' },
    routes: [],
    menu: [],
    widgets: [],
  }));
const entriesOf = (remotes) => remotes.map(({ entry }) => entry.slice(1)).join();

const LIVE = { state: 'loaded', remotes: remotesOf('a1', 'b1'), staged: ['a', 'b'] };
const MINE = {
  remotes: remotesOf('a2', 'b2'),
  staged: ['a', 'b'].map((remote) => ({ remote, release: 2, isPreview: true, files: [] })),
};
const unlock = () => store.set(sessionAtom, { phase: 'unlocked', user: { id: crypto.randomUUID() } });

beforeAll(watchUserReleases);
beforeEach(() => vi.stubGlobal('fetch', async () => Response.json(MINE)));
afterEach(() => {
  loadedEntries.clear();
  store.set(sessionAtom, { phase: 'signed-out' });
  store.set(userRemotesAtom, undefined);
  vi.unstubAllGlobals();
});

it('tells a worker that asks during the sign-in of the user’s own releases', async () => {
  store.set(liveRegistryAtom, LIVE);
  const asked = chosenRemotes();
  unlock();
  expect(entriesOf(await asked)).toBe('a2,b2');
});

it('tells a worker of the remotes once a registry that failed has loaded', async () => {
  store.set(liveRegistryAtom, { state: 'failed', remotes: [] });
  unlock();
  const asked = chosenRemotes();
  store.set(liveRegistryAtom, { ...LIVE, staged: undefined });
  expect(entriesOf(await asked)).toBe('a1,b1');
});

it('starts no more of a user’s staged releases once they have signed out in another tab', async () => {
  store.set(liveRegistryAtom, LIVE);
  unlock();
  await chosenRemotes();
  loadedEntries.set('a', '/a2');
  store.set(sessionAtom, { phase: 'signed-out' });
  expect(entriesOf(store.get(registryAtom).remotes)).toBe('a2,b1');
  expect(store.get(choiceAtom)).toMatchObject({ needsReload: true, staged: [{ remote: 'a' }] });
});
