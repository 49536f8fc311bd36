import { hasCode } from '@holdfast/contracts';
import { atom } from 'jotai';
import { isTurnedOff } from '../offline/offline-keys.ts';
import { unlockedSession } from '../session/state.ts';
import { withWorker } from '../session/worker-client.ts';
import { deleteEnrolment, isCurrent, isEnrolmentDamaged, readEnrolment, saveEnrolment } from './enrolment.ts';

/** When a sign-in or unlock with the master password opened this tab's vault. */
export const passwordUnlockAtAtom = atom<number | undefined>(undefined);

/**
 * Call it whenever the master password has just been checked. It starts the interval again, and deletes an enrolment
 * that is another user's or does not open. Any other failure leaves the old date.
 */
export async function renewEnrolment(): Promise<void> {
  const [session, enrolment] = [unlockedSession(), readEnrolment()];
  if (isEnrolmentDamaged()) deleteEnrolment();
  if (!session || !enrolment) return;
  try {
    const [renewed, { signedInAt }] = await withWorker(({ account, offline }) =>
      Promise.all([account.biometrics.renew(enrolment), offline.sealDetails()]),
    );
    if (!isCurrent(enrolment)) return;
    saveEnrolment(renewed, {
      salt: enrolment.salt,
      signedInAt: session.isOffline ? enrolment.signedInAt : signedInAt,
      worksOffline: !isTurnedOff(),
    });
  } catch (error) {
    if (hasCode(error, 'biometrics-damaged') && isCurrent(enrolment)) deleteEnrolment();
  }
}
