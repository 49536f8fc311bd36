import type { FactorAtHand } from '@holdfast/client';
import { accountRoutes, type Api, hasCode, HoldfastError } from '@holdfast/contracts';
import type { Toast } from '@holdfast/platform';
import { checkDeviceStatus } from '../offline/device-status.ts';
import { thisDevice } from '../session/device.ts';
import { restoreSession } from '../session/follow-server.ts';
import { withNewSession } from '../session/session.ts';
import { currentUser } from '../session/state.ts';
import { toast } from '../toasts/toast.ts';
import { type Change, sendAndConfirm } from './send-and-confirm.ts';

interface SessionChange<Result> extends Change<Result> {
  password: string;
  factor?: FactorAtHand;
  /** What to tell the user if the change was made, and they must sign in by hand. */
  ifSignedOut: Toast;
}

/**
 * For a change that ends this session, and whose answer carries the next one's cookie. If that answer is lost, this
 * device signs in again before `checkOutcome` asks what happened.
 */
export async function changeWithNewSession<Result>(api: Api, change: SessionChange<Result>) {
  const userId = currentUser()?.userId ?? '';
  let parting: Toast | undefined;
  try {
    return await withNewSession((account) => {
      async function regainSession(error: unknown): Promise<void> {
        if (!hasCode(error, 'signed-out')) throw error;
        // A change made on another device would have signed this device out. Its own change ends only its session.
        const standing = await checkDeviceStatus(userId);
        if (!standing) throw new HoldfastError('unreachable', change.unknownMessage);
        if (standing !== 'signed-in') throw error;
        if (await account.signInAgain(thisDevice(), change.password, change.factor)) return;
        parting = change.ifSignedOut;
        throw error;
      }
      const checkOutcome = () => api(accountRoutes.getUser, {}).catch(regainSession).then(change.checkOutcome);
      return sendAndConfirm({ ...change, checkOutcome });
    });
  } catch (error) {
    if (parting) {
      // Ending the session unmounts the dialog and clears the toasts.
      await restoreSession();
      toast(parting);
    }
    throw error;
  }
}
