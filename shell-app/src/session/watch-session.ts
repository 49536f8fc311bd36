/** What makes a tab look at its session again. */
import { offerOffline, restoreSession } from './follow-server.ts';
import { watchIdleTime } from './idle.ts';
import { isServerAwayAtom } from './reach.ts';
import { lock } from './session.ts';
import { type ClosedSession, store, syncStatusAtom, unlockedSession } from './state.ts';
import { closeHere, tabs } from './tab.ts';

const RETRY_MS = 5000;

let isLooking = false;

/** One at a time, or they would queue up behind a server that hangs. */
function lookForServer(): void {
  if (isLooking || !(store.get(isServerAwayAtom) || unlockedSession()?.isOffline)) return;
  isLooking = true;
  void restoreSession().finally(() => (isLooking = false));
}

function catchUp(): void {
  lookForServer();
  void unlockedSession()?.worker.sync('pull');
}

export function watchSession(): void {
  tabs.onmessage = ({ data }: MessageEvent<ClosedSession | 'unlocked'>) => {
    if (data === 'unlocked') void restoreSession();
    else closeHere(data);
  };
  store.sub(syncStatusAtom, () => {
    const { syncing, error } = store.get(syncStatusAtom);
    const isRefused = !syncing && ['signed-out', 'locked'].includes(error?.code ?? '');
    if (isRefused && !unlockedSession()?.isOffline) void restoreSession();
  });
  store.sub(isServerAwayAtom, () => {
    if (store.get(isServerAwayAtom)) offerOffline();
  });
  setInterval(lookForServer, RETRY_MS);
  watchIdleTime(() => void lock());
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) catchUp();
  });
}
