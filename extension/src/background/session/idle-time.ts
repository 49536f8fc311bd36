/** This extension's own auto-lock time, for each known account. */
import { idleMinutesSchema, inheritedIdleMinutes } from '@holdfast/contracts';
import { kept } from '../kept.ts';

interface IdleTime {
  minutes: number;
  isChosen: boolean;
}

const storedFor = (accountId: string) => kept<IdleTime>(`idle-time ${accountId}`);
/** Every use of the vault asks, and only this worker writes. */
const cache = new Map<string, IdleTime | undefined>();

async function store(accountId: string, time: IdleTime): Promise<void> {
  cache.set(accountId, time);
  await storedFor(accountId).store(time);
}

/** `accountMinutes` is the server's word, which counts only until the user chooses. */
export async function idleMinutesOf(accountId: string, accountMinutes: number): Promise<number> {
  if (!cache.has(accountId)) {
    const loaded = await storedFor(accountId).load();
    if (!cache.has(accountId)) cache.set(accountId, loaded);
  }
  const own = cache.get(accountId);
  if (own?.isChosen) return own.minutes;
  const minutes = inheritedIdleMinutes(accountMinutes, own?.minutes);
  // A full disk must not keep the vault from locking.
  if (minutes !== own?.minutes) await store(accountId, { minutes, isChosen: false }).catch(() => undefined);
  return minutes;
}

export const chooseIdleMinutes = (accountId: string, minutes: number): Promise<void> =>
  store(accountId, { minutes: idleMinutesSchema.parse(minutes), isChosen: true });
