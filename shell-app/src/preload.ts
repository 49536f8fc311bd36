/** Fetches what an open vault will show while the worker is still opening it. */
import { preloadModule } from './remotes/lazy-module.tsx';
import { liveRegistryAtom, registryLoaded } from './remotes/registry.ts';
import { store } from './session/state.ts';

export const UNLOCKED_APP = { id: 'shell', load: () => import('./unlocked-app.tsx') };

async function preloadPage(path: string): Promise<void> {
  const { preloadRemote } = await UNLOCKED_APP.load();
  for (const remote of await registryLoaded()) {
    // Which release of it to load depends on who the user is.
    if (store.get(liveRegistryAtom).staged?.includes(remote.name)) continue;
    // One that a plan may hide is left until the plan is known.
    const route = remote.routes.find((each) => each.path === path && !each.feature);
    if (route) await preloadRemote(remote, route.module);
  }
}

export function preloadUnlocked(path = location.pathname): void {
  void preloadModule(UNLOCKED_APP);
  preloadPage(path).catch(() => undefined);
}
