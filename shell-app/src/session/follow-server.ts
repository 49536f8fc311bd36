/** Brings this tab in line with the server's session. If the server cannot say, an open vault stays open. */
import { ApiError, hasCode, isOutage, sessionRoutes, type SessionState } from '@holdfast/contracts';
import { sentenceFor } from '@holdfast/platform';
import { checkStanding } from '../offline/pass-upkeep.ts';
import { readPasses } from '../offline/stored-pass.ts';
import { queryClient } from '../query-client.ts';
import { toast } from '../toasts/toast.ts';
import { settleSignOut } from './owed-sign-out.ts';
import { askServer, isServerAwayAtom } from './reach.ts';
import { deleteResumeHalf, keepResumeHalf, readResumeHalf } from './resume-half.ts';
import { type ClosedSession, sessionAtom, store, type UnlockedSession, unlockedSession } from './state.ts';
import { closeHere, inTurn, openHere, tabs } from './tab.ts';
import { refreshAccount } from './user.ts';
import { endWorker, startWorker, withWorker } from './worker-client.ts';

function closedFrom(server: SessionState): ClosedSession {
  return server.state === 'signed-out' ? { phase: 'signed-out' } : { ...server, phase: 'locked' };
}

/** For a vault that was opened offline. Resolves to whether it may stay open. */
async function rejoin({ user, worker }: UnlockedSession, server: SessionState): Promise<boolean> {
  if (server.state === 'signed-out') return (await checkStanding(user.id)) !== 'signed-out';
  if (server.userId !== user.id) return false;
  if (server.state === 'locked') return true;
  const wrapped = await withWorker(({ account }) => account.wrapForResume());
  const current = unlockedSession();
  if (current?.worker !== worker) return true;
  keepResumeHalf(wrapped);
  store.set(sessionAtom, { ...current, isOffline: false });
  tabs.postMessage('unlocked');
  void worker.sync('pull');
  void refreshAccount();
  void queryClient.invalidateQueries({ predicate: ({ state }) => state.status === 'error' });
  return true;
}

async function followServer(): Promise<void> {
  await settleSignOut();
  const server = await askServer(sessionRoutes.getSession, {});
  const current = unlockedSession();
  if (current?.isOffline && (await rejoin(current, server))) return;
  const wrapped = server.state === 'unlocked' ? readResumeHalf() : null;
  if (server.state === 'unlocked' && wrapped) {
    if (current?.user.id === server.userId) return;
    if (current) closeHere(closedFrom(server));
    try {
      await openHere(async (worker, page) => {
        const opened = await worker.resume(wrapped, page);
        // Another tab may have locked while this one was opening.
        if (readResumeHalf() !== wrapped) throw new ApiError('locked');
        return opened;
      });
      return;
    } catch (error) {
      endWorker();
      if (!hasCode(error, 'keys-damaged', 'unknown-suite', 'locked', 'signed-out')) throw error;
    }
  }
  // Not announced: after a sign-out elsewhere, this answer may already be out of date.
  const wasOpen = unlockedSession() !== undefined;
  deleteResumeHalf();
  closeHere(closedFrom(server));
  if (wasOpen && server.state === 'signed-out') {
    toast({
      title: 'You were signed out',
      description: 'This device’s session has ended. Any unsent changes are kept until you sign in again.',
    });
  }
  if (server.state === 'unlocked') await askServer(sessionRoutes.lock, {});
  if (server.state === 'signed-out') for (const { userId } of readPasses()) await checkStanding(userId);
}

const isStarting = () => ['starting', 'failed'].includes(store.get(sessionAtom).phase);

/** Shows the lock screen in place of a wait or a failure, if this device can unlock by itself. */
export function offerOffline(): boolean {
  const pass = isStarting() ? readPasses()[0] : undefined;
  if (pass)
    closeHere({ phase: 'locked', userId: pass.userId, username: pass.username, isWaiting: readResumeHalf() !== null });
  return pass !== undefined;
}

export async function restoreSession(): Promise<void> {
  try {
    startWorker();
    await inTurn(followServer);
  } catch (error) {
    // Half a server is no more use than none.
    if (isOutage(error)) store.set(isServerAwayAtom, true);
    if (!isStarting() || (isOutage(error) && offerOffline())) return;
    endWorker();
    const message = sentenceFor(error, 'Check that this browser allows site data, then try again.');
    store.set(sessionAtom, { phase: 'failed', message });
  }
}
