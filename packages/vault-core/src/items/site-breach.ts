import type { SiteBreach } from '@holdfast/contracts';
import type { Item } from './item.ts';

export interface BreachOfLogin {
  title: string;
  date: string;
  /** False where it is not known whether the password is older than the breach. */
  isCertain: boolean;
}

/**
 * The site's latest loss of passwords, unless this password is known to be newer. The day on which a login was added
 * or imported is no date of change: the password may be years older.
 */
export function breachOf(
  {
    passwordChangedAt,
    createdAt,
    passwordSetAfter,
  }: Pick<Item, 'passwordChangedAt' | 'createdAt' | 'passwordSetAfter'>,
  breaches: readonly SiteBreach[],
): BreachOfLogin | undefined {
  const latest = breaches.toSorted((a, b) => b.date.localeCompare(a.date))[0];
  if (!latest) return undefined;
  const { title, date } = latest;
  const isAfter = (time: string | undefined) => time !== undefined && time.slice(0, 10) > date;
  if (isAfter(passwordSetAfter) || (passwordChangedAt !== createdAt && isAfter(passwordChangedAt))) return undefined;
  return { title, date, isCertain: passwordChangedAt !== undefined && !isAfter(passwordChangedAt) };
}

/** The edit by which a user says that a password was set after a breach. */
export function newerThan({ date }: Pick<BreachOfLogin, 'date'>): Pick<Item, 'passwordSetAfter'> {
  return { passwordSetAfter: new Date(Date.parse(date) + 24 * 3_600_000).toISOString() };
}
