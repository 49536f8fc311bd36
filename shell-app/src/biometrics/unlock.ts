import { ApiError, hasCode, HoldfastError, isOutage, sessionRoutes } from '@holdfast/contracts';
import { checkDeviceStatus } from '../offline/device-status.ts';
import { offlineKeyOf } from '../offline/offline-keys.ts';
import { thisDevice } from '../session/device.ts';
import { sendPendingSignOut } from '../session/pending-sign-out.ts';
import { recordActivity } from '../session/resume-state.ts';
import { askServer, isServerAwayAtom, stopWaitingForServer } from '../session/server-reachability.ts';
import { shareSession } from '../session/session.ts';
import { store, unlockedSession } from '../session/state.ts';
import { openHere, withSessionLock } from '../session/tab.ts';
import { endWorker } from '../session/worker-client.ts';
import {
  checkPasswordInterval,
  deleteEnrolment,
  type Enrolment,
  enrolmentOf,
  isCurrent,
  markPasswordDue,
  STOPPED_WORKING,
} from './enrolment.ts';
import { evaluatePasskey, type PrfOutput, spend } from './passkey.ts';

const USE_PASSWORD = 'Use your master password.';

const refusal = (message: string) => new HoldfastError('not-unlocked', message);
const turnedOff = () => refusal(STOPPED_WORKING);

function requireUsable(userId: string): Enrolment {
  checkPasswordInterval();
  const enrolment = enrolmentOf(userId);
  if (!enrolment) throw turnedOff();
  if (enrolment.due) throw new ApiError('password-due');
  return enrolment;
}

/** Another tab may have signed out while the worker was opening the vault. */
function unlessDeleted<Opened>(enrolment: Enrolment, opened: Opened): Opened {
  if (isCurrent(enrolment)) return opened;
  endWorker();
  throw turnedOff();
}

/** Undefined unless offline unlock is on. */
function offlineParts({ userId, share }: Enrolment) {
  const details = offlineKeyOf(userId)?.details;
  return share && details ? { share, details } : undefined;
}

function unlockOnline(enrolment: Enrolment, output: PrfOutput): Promise<void> {
  return withSessionLock(async () => {
    if (unlockedSession()) return;
    await sendPendingSignOut();
    const canGoOffline = offlineParts(enrolment) !== undefined;
    const { wrappedKey } = await openHere(async (worker, page) =>
      unlessDeleted(enrolment, await worker.signInWithBiometrics(thisDevice(), enrolment, output, page, canGoOffline)),
    ).catch(async (error: unknown) => {
      // The server may have started a session before this device refused.
      if (!isOutage(error)) await askServer(sessionRoutes.lock, {}).catch(() => undefined);
      throw error;
    });
    shareSession(wrappedKey);
  });
}

function unlockOffline(enrolment: Enrolment, output: PrfOutput): Promise<void> {
  const parts = offlineParts(enrolment);
  if (!parts) throw refusal('The server cannot be reached, and offline unlock is off. Try again when it is back.');
  stopWaitingForServer();
  return withSessionLock(async () => {
    if (unlockedSession()) return;
    await openHere(
      async (worker, page) =>
        unlessDeleted(enrolment, await worker.unlockOfflineWithBiometrics(enrolment, output, parts, page)),
      { isOffline: true },
    );
    recordActivity();
  });
}

/** The server's verdict stands wherever it gives one. */
async function unlockWith(enrolment: Enrolment, output: PrfOutput): Promise<void> {
  if (store.get(isServerAwayAtom) && offlineParts(enrolment)) return unlockOffline(enrolment, output);
  try {
    await unlockOnline(enrolment, output);
  } catch (error) {
    if (!isOutage(error)) throw error;
    store.set(isServerAwayAtom, true);
    await unlockOffline(enrolment, output);
  }
}

async function explain(error: unknown, enrolment: Enrolment): Promise<unknown> {
  if (hasCode(error, 'password-due')) markPasswordDue('time');
  if (hasCode(error, 'passkey-failed')) return refusal(`${error.message} Try again, or use your master password.`);
  if (hasCode(error, 'keys-behind', 'keys-damaged')) return refusal(`Your keys have changed. ${USE_PASSWORD}`);
  if (!hasCode(error, 'biometrics-unknown', 'biometrics-damaged')) return error;
  if (error.code === 'biometrics-unknown') {
    // As with the offline key, a server that was restored or has lost the account deletes nothing.
    const standing = await checkDeviceStatus(enrolment.userId);
    if (standing !== 'signed-in' && standing !== 'signed-out') return refusal(`${error.message} ${USE_PASSWORD}`);
  }
  if (isCurrent(enrolment)) deleteEnrolment();
  return turnedOff();
}

/** Rejects with a sentence for the lock screen, and the vault stays locked. */
export async function unlockWithBiometrics(userId: string): Promise<void> {
  const enrolment = requireUsable(userId);
  try {
    // Read again, since the prompt may have been open for any time.
    await spend(await evaluatePasskey(enrolment), (output) => unlockWith(requireUsable(userId), output));
  } catch (error) {
    throw await explain(error, enrolment);
  }
}
