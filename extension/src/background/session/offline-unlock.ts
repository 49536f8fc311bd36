/** The user's choice of whether this browser's disk holds a key that the master password alone opens. */
import { ApiError } from '@holdfast/contracts';
import { oneAtATime } from './device-status.ts';
import { currentAccount, updateAccount } from './known-accounts.ts';
import { openSession } from './open-session.ts';

const ONLY_WAY_IN = 'The server does not sign this browser in at present, so this is the only way to open its copy.';

export const isOfflineUnlockOn = async (): Promise<boolean> => !(await currentAccount())?.isOnlineOnly;

export function setOfflineUnlock(isOn: boolean): Promise<void> {
  return oneAtATime(async () => {
    const session = await openSession();
    if (!session) throw new ApiError('locked');
    const isSet = await updateAccount(
      session.id,
      { isOnlineOnly: !isOn },
      ({ isLost }) => isOn || (!isLost && session.refusal === undefined),
    );
    if (!isSet) throw new ApiError('conflict', ONLY_WAY_IN);
  });
}
