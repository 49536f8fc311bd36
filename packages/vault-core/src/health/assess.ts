import type { HealthFinding, HealthKind, SiteBreach } from '@holdfast/contracts';
import type { SiteList } from '../exposure/site-list.ts';
import type { Item } from '../items/item.ts';
import type { Listed } from '../items/describe.ts';
import { listedItems } from '../items/listing.ts';
import { breachOf } from '../items/site-breach.ts';
import type { Draft } from '../sync/draft.ts';
import { stampOf } from './password-stamp.ts';
import type { HealthFilter, HealthItem } from './types.ts';

const DAY_MS = 24 * 3_600_000;
const CRITICAL_DAYS = 90;

export interface Assessed extends Listed {
  item: Item;
  password: string;
  /** Every item with this password, itself included. */
  sharers: readonly Listed[];
  old: HealthItem['old'];
  breach: HealthItem['breach'];
  is: Record<HealthFilter, boolean>;
}

function ageOf({ passwordChangedAt, critical }: Item, maxAgeDays: number, now: number): HealthItem['old'] {
  const limitDays = critical ? Math.min(CRITICAL_DAYS, maxAgeDays) : maxAgeDays;
  const days = Math.floor((now - Date.parse(passwordChangedAt ?? '')) / DAY_MS);
  return days >= limitDays ? { days, limitDays } : undefined;
}

/** Every item that has a password and is not in the trash. An excluded one has no findings, and causes none. */
export function assess(view: Draft, maxAgeDays: number, now: number, catalogue: SiteList<SiteBreach>): Assessed[] {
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
    const breach = all ? breachOf(item, catalogue.forItem(item)) : undefined;
    const strong = all && item.strength === 'strong' && !reused && !exposed && !breach?.isCertain;
    return {
      ...login,
      old,
      breach,
      is: {
        all,
        excluded: !all,
        weak: all && item.strength === 'weak',
        reused,
        exposed,
        strong,
        old: Boolean(old),
        breached: Boolean(breach),
      },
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
  return assessed.flatMap(({ is, breach, summary, item }) => {
    const found = kinds.flatMap(([filter, kind]) => (is[filter] ? [kind] : []));
    if (breach?.isCertain) found.push('breached_site');
    return found.map((kind) => ({ kind, itemId: summary.id, stamp: stampOf(item) }));
  });
}
