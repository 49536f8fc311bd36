/** Unlocking takes the master password, so an unlock that comes after a request has verified the user for it. */
import type { Ceremony } from '../../messaging/passkeys.ts';
import { onUnlock } from '../session/index.ts';
import { storedByKey } from '../stored.ts';

const unlocks = storedByKey<string, 'latest'>('passkey-unlock');

// A name and not a time, since a clock can be set back.
onUnlock(() => void unlocks.set('latest', crypto.randomUUID()));

export const latestUnlock = (): Promise<string | undefined> => unlocks.get('latest');

export async function wasUnlockedDuring({ unlockBefore }: Ceremony): Promise<boolean> {
  const latest = await latestUnlock();
  return latest !== undefined && latest !== unlockBefore;
}
