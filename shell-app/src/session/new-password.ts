import { hasCode } from '@holdfast/contracts';
import { deleteEnrolment } from '../biometrics/enrolment.ts';
import { changePasswordCheck } from '../export/password-check.ts';
import { invalidateOfflineKey, makeOfflineKey } from '../offline/key-upkeep.ts';
import { toast } from '../toasts/toast.ts';
import { restoreSession } from './follow-server.ts';
import { withNewSession } from './session.ts';
import { currentUser } from './state.ts';
import type { VaultWorker } from './worker-client.ts';

/** For a change that makes `password` the master password. */
export async function changingPasswordTo<Result>(
  password: string,
  change: (account: VaultWorker['account']) => Promise<Result>,
): Promise<Result> {
  const userId = currentUser()?.userId;
  const result = await withNewSession(change).catch(async (error: unknown) => {
    if (hasCode(error, 'outcome-unknown')) {
      if (userId) invalidateOfflineKey(userId);
      deleteEnrolment();
      // If it did change, this session is over and the form goes with it, so the warning must outlive both.
      await restoreSession();
      toast({ title: 'Keep both passwords', description: error.message, destructive: true });
    }
    throw error;
  });
  deleteEnrolment();
  // If this fails there is no offline key until the next sign-in, and a notice says so.
  await makeOfflineKey(password).catch(() => undefined);
  void changePasswordCheck(password);
  return result;
}
