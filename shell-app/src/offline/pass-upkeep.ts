/** Keeps the offline pass in step with the password and the account. */
import type { OfflineWrapping } from '@holdfast/vault-core';
import { readPasswordCheck } from '../export/password-check.ts';
import { queryClient } from '../query-client.ts';
import { readPending, updatePending } from '../session/pending.ts';
import { type UnlockedSession, unlockedSession } from '../session/state.ts';
import { withWorker } from '../session/worker-client.ts';
import { checkStanding } from './standing.ts';
import { deletePass, isTurnedOff, keepPass, passesFor, passOf, readPasses } from './stored-pass.ts';

export const OFFLINE_QUERY_KEY = 'offline';
/** Held by the tab that is making a pass. */
const MAKING = 'holdfast-offline-pass';

type Opened = Pick<UnlockedSession, 'user' | 'worker'>;

/** After a restore from an older dump, the pass may hold the only copy of the newer keys. Nothing replaces it then. */
const isPassAhead = (userId: string, keyringVersion: number) => (passOf(userId)?.keyringVersion ?? 0) > keyringVersion;

/** For a pass that may be of an earlier password. A new one stays due until this attempt, or a later one, stores it. */
export function dropPass(userId: string): string {
  const attempt = crypto.randomUUID();
  deletePass(userId);
  updatePending({ pass: { userId, attempt } });
  return attempt;
}

async function replacePass(
  { user, worker }: Opened,
  wrap: () => Promise<OfflineWrapping | undefined>,
  { passwordStamp, isAskedFor = false }: { passwordStamp?: string; isAskedFor?: boolean },
): Promise<void> {
  const attempt = dropPass(user.id);
  try {
    await navigator.locks.request(MAKING, () =>
      withWorker(async () => {
        const [wrapped, details] = [await wrap(), await worker.offline.sealDetails()];
        // A sign-out or a newer password, in any tab, overtakes this attempt.
        if (!wrapped || readPending().pass?.attempt !== attempt) return;
        if (isAskedFor || !isTurnedOff())
          keepPass({ format: 1, userId: user.id, username: user.username, passwordStamp, ...wrapped, ...details });
        updatePending({ pass: undefined });
      }),
    );
  } finally {
    void queryClient.invalidateQueries({ queryKey: [OFFLINE_QUERY_KEY] });
  }
}

/** Whether making the user's pass failed, or was cut short by a page load. Waits for a tab that is still at it. */
export async function isPassMissing(userId: string): Promise<boolean> {
  return await navigator.locks.request(MAKING, () => readPending().pass?.userId === userId && !isTurnedOff());
}

export async function refreshPass({ user, worker, isOffline }: UnlockedSession): Promise<void> {
  const before = passOf(user.id);
  const details = await worker.offline.sealDetails();
  const pass = passOf(user.id);
  if (!pass || pass.wrappedKey !== before?.wrappedKey || isPassAhead(user.id, details.keyringVersion)) return;
  keepPass({ ...pass, ...details, username: user.username, ...(isOffline && { signedInAt: pass.signedInAt }) });
}

/** Whether a sign-in here is sure to need the password stretched, for the offline key or else the password check. */
export function needsOfflineSecret(username?: string): boolean {
  if (isTurnedOff()) return readPasswordCheck() === undefined;
  return (username === undefined ? readPasses() : passesFor(username)).length === 0;
}

/** The last step of a sign-in, before the vault shows. The passes of other users who can sign in go too. */
export async function renewPass(opened: Opened, passwordStamp: string | undefined): Promise<void> {
  const { user, worker } = opened;
  for (const { userId } of readPasses().filter((pass) => pass.userId !== user.id)) {
    void checkStanding(userId).then((standing) => {
      if (standing === 'signed-in') deletePass(userId);
    });
  }
  try {
    const isCurrent = passwordStamp !== undefined && passOf(user.id)?.passwordStamp === passwordStamp;
    if (isCurrent || isTurnedOff()) return;
    if (isPassAhead(user.id, (await worker.offline.sealDetails()).keyringVersion)) return;
    await replacePass(opened, () => worker.offline.wrapTyped(), { passwordStamp });
  } finally {
    await worker.offline.forgetTyped();
  }
}

/** The caller has proved this password to the server. Only a pass that `isAskedFor` overrides "off". */
export async function makePass(password: string, { isAskedFor = false } = {}): Promise<void> {
  const session = unlockedSession();
  if (!session || (isTurnedOff() && !isAskedFor)) return;
  const { user, worker } = session;
  if (passOf(user.id) && isPassAhead(user.id, (await worker.offline.sealDetails()).keyringVersion)) return;
  await replacePass(session, () => worker.offline.wrap(password), { isAskedFor });
}
