/**
 * Gives each user the staged releases that are theirs. The server is asked only while one is staged, and only once a
 * vault is open, so no page load starts staged code beside the sign-in form.
 */
import { createApi, registryRoutes, type Remote, type UserRegistry } from '@holdfast/contracts';
import { atom } from 'jotai';
import { liveRegistryAtom, loadedEntries, registryAtom, userRemotesAtom } from '../remotes/registry.ts';
import { sessionAtom, store, type UnlockedSession } from '../session/state.ts';
import { chooseReleases } from './choose-releases.ts';

const TIMEOUT_MS = 10_000;
/** Until the page has fetched what it needs itself. */
const PREFETCH_DELAY_MS = 2000;

interface Choice {
  userId?: string | undefined;
  staged: UserRegistry['staged'];
  /** The page has run a release that is not this user's. */
  needsReload: boolean;
}

export const choiceAtom = atom<Choice>({ staged: [], needsReload: false });

/** True while it is not yet known which releases this page is to show. */
export const isChoosingAtom = atom((get) => {
  const session = get(sessionAtom);
  if (!get(liveRegistryAtom).staged) return false;
  return session.phase === 'starting' || (session.phase === 'unlocked' && session.user.id !== get(choiceAtom).userId);
});

const isChosenAtom = atom(
  (get) => get(sessionAtom).phase === 'unlocked' && get(liveRegistryAtom).state === 'loaded' && !get(isChoosingAtom),
);

/** The releases of the user whose vault is open. It waits until they are known, which may take a Retry of the registry. */
export function chosenRemotes(): Promise<Remote[]> {
  return new Promise((resolve) => {
    const unsubscribe = store.sub(isChosenAtom, check);
    function check() {
      if (!store.get(isChosenAtom)) return;
      unsubscribe();
      resolve(store.get(registryAtom).remotes);
    }
    check();
  });
}

/** Whether the next user of this page may be due another release than one that has run in it. */
export const hasLoadedVarying = (): boolean =>
  store.get(choiceAtom).needsReload ||
  (store.get(liveRegistryAtom).staged ?? []).some((name) => loadedEntries.has(name));

/** The offline copy holds only live releases. With these in the HTTP cache, an open tab still outlasts an outage. */
async function prefetch(paths: string[]): Promise<void> {
  for (const path of paths) if (!path.endsWith('.wasm')) await (await fetch(path, { priority: 'low' })).arrayBuffer();
}

/** For a page that is due a reload. It keeps what it has run, and starts no more of the last user's releases. */
function untilReload(): UserRegistry {
  return {
    remotes: [
      ...store.get(registryAtom).remotes.filter(({ name }) => loadedEntries.has(name)),
      ...store.get(liveRegistryAtom).remotes.filter(({ name }) => !loadedEntries.has(name)),
    ],
    staged: store.get(choiceAtom).staged.filter(({ remote }) => loadedEntries.has(remote)),
  };
}

let isFirstUser = true;

function apply(userId: string | undefined, answer: UserRegistry | undefined): void {
  const chosen = chooseReleases({ live: store.get(liveRegistryAtom), answer, loaded: loadedEntries, isFirstUser });
  isFirstUser = false;
  const { remotes, staged } = chosen ?? untilReload();
  store.set(userRemotesAtom, remotes);
  store.set(choiceAtom, { userId, staged, needsReload: !chosen });
  const files = chosen?.staged.flatMap((each) => each.files) ?? [];
  if (files.length > 0) setTimeout(() => void prefetch(files).catch(() => undefined), PREFETCH_DELAY_MS);
}

async function askServer({ user, isOffline }: UnlockedSession): Promise<UserRegistry | undefined> {
  if (isOffline) return undefined;
  const api = createApi({ userId: user.id });
  return api(registryRoutes.getUserRegistry, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
}

/** The request that is under way, whose answer is dropped if the session changes first. */
let asking: { userId: string } | undefined;

function followSession(): void {
  const session = store.get(sessionAtom);
  if (session.phase !== 'unlocked') {
    asking = undefined;
    if (session.phase === 'signed-out' && store.get(choiceAtom).userId) apply(undefined, undefined);
  } else if (store.get(isChoosingAtom) && asking?.userId !== session.user.id) {
    const request = (asking = { userId: session.user.id });
    void askServer(session).then((answer) => {
      if (asking === request) apply(request.userId, answer);
    });
  }
}

export function watchUserReleases(): void {
  store.sub(sessionAtom, followSession);
  store.sub(liveRegistryAtom, followSession);
}
