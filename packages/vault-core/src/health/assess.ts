import type { HealthFinding, HealthKind } from '@holdfast/contracts';
import type { Item } from '../items/item.ts';
import { type Listed, listedItems } from '../items/listing.ts';
import type { Draft } from '../sync/draft.ts';
import type { HealthFilter, HealthItem } from './types.ts';

const DAY_MS = 24 * 3_600_000;
const CRITICAL_DAYS = 90;

export interface Assessed extends Listed {
  item: Item;
  password: string;
  /** Every item with this password, itself included. */
  sharers: readonly Listed[];
  old: HealthItem['old'];
  is: Record<HealthFilter, boolean>;
}

function ageOf({ passwordChangedAt, critical }: Item, maxAgeDays: number, now: number): HealthItem['old'] {
  const limitDays = critical ? Math.min(CRITICAL_DAYS, maxAgeDays) : maxAgeDays;
  const days = Math.floor((now - Date.parse(passwordChangedAt ?? '')) / DAY_MS);
  return days >= limitDays ? { days, limitDays } : undefined;
}

/** Every item that has a password and is not in the trash. An excluded one has no findings, and causes none. */
export function assess(view: Draft, maxAgeDays: number, now: number): Assessed[] {
  const byPassword = new Map<string, Listed[]>();
  const logins = listedItems(view, {}).flatMap((listed) => {
    const { item } = listed;
    if (!item?.password) return [];
    const sharers = item.excludedFromHealth ? [] : (byPassword.get(item.password) ?? []);
    if (!item.excludedFromHealth) byPassword.set(item.password, sharers);
    sharers.push(listed);
    return [{ ...listed, item, password: item.password, sharers }];
  });
  return logins.map((login) => {
    const { item, sharers } = login;
    const all = !item.excludedFromHealth;
    const old = all ? ageOf(item, maxAgeDays, now) : undefined;
    const [reused, exposed] = [sharers.length > 1, all && item.exposed !== undefined];
    const strong = all && item.strength === 'strong' && !reused && !exposed;
    return {
      ...login,
      old,
      is: { all, excluded: !all, weak: all && item.strength === 'weak', reused, exposed, strong, old: Boolean(old) },
    };
  });
}

const KINDS = {
  exposed: 'compromised_password',
  weak: 'weak_password',
  reused: 'reused_password',
  old: 'old_password',
} as const;

export function findingsIn(assessed: readonly Assessed[]): HealthFinding[] {
  const kinds = Object.entries(KINDS) as [keyof typeof KINDS, HealthKind][];
  return assessed.flatMap(({ is, summary }) =>
    kinds.flatMap(([filter, kind]) => (is[filter] ? [{ kind, itemId: summary.id }] : [])),
  );
}
