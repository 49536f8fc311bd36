import { LIMITS } from '@holdfast/contracts';

const INTERVAL_MS = LIMITS.biometricDays * 24 * 3_600_000;
/** A clock that corrects itself moves by less than this. */
const CLOCK_SLACK_MS = 5 * 60_000;

export type PasswordDue = 'time' | 'clock';

/** Why a fingerprint is no longer enough, if it is not. `latestSeen` is the latest time that this clock has shown. */
export function whyPasswordIsDue(passwordAt: number, now: number, latestSeen = passwordAt): PasswordDue | undefined {
  const latest = Math.max(passwordAt, latestSeen, now);
  if (!(latest - passwordAt < INTERVAL_MS)) return 'time';
  return latest - now > CLOCK_SLACK_MS ? 'clock' : undefined;
}
