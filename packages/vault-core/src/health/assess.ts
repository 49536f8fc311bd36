import type { HealthFinding, HealthKind, SiteBreach } from '@holdfast/contracts';
import { append } from '../append.ts';
import type { SiteList } from '../exposure/site-list.ts';
import { groupByAccount } from '../items/accounts.ts';
import type { Item } from '../items/item.ts';
import type { Listed } from '../items/describe.ts';
import { listedItems } from '../items/listing.ts';
import { breachOf } from '../items/site-breach.ts';
import type { Draft } from '../sync/draft.ts';
import { stampOf } from './password-stamp.ts';
import type { HealthFilter, HealthItem } from './types.ts';

const DAY_MS = 24 * 3_600_000;
const CRITICAL_DAYS = 90;

type Login = Listed & { item: Item };

interface Account {
  included: Login[];
  mergeable: Login[];
}

const isIncluded = ({ item }: Login) => !item.excludedFromHealth;

export interface Assessed extends Login {
  password: string;
  /** Another account has this password. Unlike `is.reused`, it takes no notice of exclusions. */
  isShared: boolean;
  /** The items of those accounts that are not excluded. */
  sharers: () => Listed[];
  /** The entries for this account that can be merged, itself included. */
  entries: readonly Login[];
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
  const items = listedItems(view, {}).filter((listed): listed is Login => listed.item !== undefined);
  const accountOf = new Map<Login, Account>();
  const accountsWith = new Map<string | undefined, Account[]>();
  for (const entries of groupByAccount(items)) {
    const included = entries.filter(isIncluded);
    const account = { included, mergeable: included.filter(({ summary }) => !summary.damage) };
    for (const entry of entries) accountOf.set(entry, account);
    for (const password of new Set(entries.map(({ item }) => item.password))) append(accountsWith, password, account);
  }
  return items.flatMap((login) => {
    const { item, summary } = login;
    const [{ password }, account] = [item, accountOf.get(login)];
    if (!password || !account) return [];
    const [all, entries, users = []] = [isIncluded(login), account.mergeable, accountsWith.get(password)];
    const isShared = users.some((other) => other !== account);
    const sharersIn = (other: Account) =>
      other === account ? [] : other.included.filter(({ item }) => item.password === password);
    const sharers = () => users.flatMap(sharersIn);
    const old = all ? ageOf(item, maxAgeDays, now) : undefined;
    const [reused, exposed] = [
      all && users.some((other) => sharersIn(other).length > 0),
      all && item.exposed !== undefined,
    ];
    const breach = all ? breachOf(item, catalogue.forItem(item)) : undefined;
    const strong = all && item.strength === 'strong' && !reused && !exposed && !breach?.isCertain;
    return {
      ...login,
      password,
      isShared,
      sharers,
      entries,
      old,
      breach,
      is: {
        all,
        excluded: !all,
        weak: all && item.strength === 'weak',
        reused,
        duplicate: all && !summary.damage && entries.length > 1,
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
