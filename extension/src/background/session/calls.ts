import { fromPopup } from '../router.ts';
import { readAutoLock, setAutoLock } from './auto-lock.ts';
import { catchUp } from './follow-server.ts';
import { isOfflineUnlockOn, setOfflineUnlock } from './offline-unlock.ts';
import { lock } from './open-session.ts';
import { cancelSignIn } from './pending-sign-in.ts';
import { continueSignIn, signIn, unlock } from './sign-in.ts';
import { signOut } from './sign-out.ts';
import { sessionState } from './state.ts';
import { followState } from './timers.ts';

/** For a call that can change the session's state, even if it fails. */
function changingState<Result, Input = undefined>(run: (input: Input) => Promise<Result>) {
  return fromPopup((input: Input) => run(input).finally(followState));
}

export const sessionCalls = {
  'session.state': fromPopup(sessionState),
  'session.signIn': changingState(signIn),
  'session.continueSignIn': changingState(continueSignIn),
  'session.cancelSignIn': changingState(cancelSignIn),
  'session.unlock': changingState(unlock),
  'session.lock': changingState(lock),
  'session.signOut': changingState((input: { evenIfUnsent: boolean }) => signOut(input)),
  'session.isOfflineUnlockOn': fromPopup(isOfflineUnlockOn),
  'session.setOfflineUnlock': fromPopup(setOfflineUnlock),
  'session.autoLock': fromPopup(readAutoLock),
  'session.setAutoLock': fromPopup(setAutoLock),
  'session.catchUp': changingState(catchUp),
};
