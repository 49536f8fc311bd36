import { plural } from '@holdfast/humanize';
import type { HealthFilter, HealthOverview, Platform } from '@holdfast/platform';
import { PASSWORD_PROBLEMS, type PasswordProblem } from '@holdfast/security-core';
import type { Recommendation } from './rank.ts';

const LOGINS_READ = 1000;
const listFormat = new Intl.ListFormat('en-US');

/** The ids of the logins that Password Health leaves out, and of those whose sites it knows to be breached. */
export interface HealthScope {
  excluded: string[];
  breached: string[];
}

export async function readHealthScope(health: Platform['health']): Promise<HealthScope> {
  const idsOf = async (kind: HealthFilter) =>
    (await health.list({ kind }, 0, LOGINS_READ)).items.map(({ summary }) => summary.id);
  return { excluded: await idsOf('excluded'), breached: await idsOf('breached') };
}

type Group = [
  type: PasswordProblem,
  filter: HealthFilter,
  count: number,
  title: (count: number) => string,
  detail: string,
];

function groupsOf({ counts, catalogue: { certain } }: HealthOverview): Group[] {
  return [
    [
      'compromised_password',
      'exposed',
      counts.exposed,
      (count) => `Change ${plural(count, 'compromised password')}`,
      'Attackers try leaked passwords first.',
    ],
    [
      'breached_site',
      'breached',
      certain,
      (count) => `Change ${plural(count, 'password')} after a breach`,
      'The site has lost passwords since yours was set.',
    ],
    [
      'reused_password',
      'reused',
      counts.reused,
      (count) => `Stop reusing ${plural(count, 'password')}`,
      'A leak at one of those sites would open the others.',
    ],
    [
      'weak_password',
      'weak',
      counts.weak,
      (count) => `Replace ${plural(count, 'weak password')}`,
      'A generated one takes a click.',
    ],
    [
      'maybe_breached_site',
      'breached',
      counts.breached - certain,
      (count) => `Check the age of ${plural(count, 'password')}`,
      'The site was breached, and your password may be from before that.',
    ],
    [
      'old_password',
      'old',
      counts.old,
      (count) => `Renew ${plural(count, 'old password')}`,
      'The longer a password lasts, the more leaks it has had to survive.',
    ],
  ];
}

/**
 * Adds Password Health's problems to those that scans found. Where both have one problem of one login, it is listed
 * once, under Password Health's count, which then names the account.
 */
export function withHealth(scanned: Recommendation[], overview: HealthOverview, scope: HealthScope): Recommendation[] {
  const folded = new Set<Recommendation>();
  const groups = groupsOf(overview).flatMap(([type, filter, count, title, detail]): Recommendation[] => {
    if (count === 0) return [];
    const isCounted = (id: string) =>
      filter === 'breached' ? scope.breached.includes(id) : !scope.excluded.includes(id);
    const same = scanned.filter(({ password }) => password?.type === type && isCounted(password.vaultId));
    for (const each of same) folded.add(each);
    const accounts = listFormat.format(new Set(same.map((each) => each.title)));
    return [
      {
        id: type,
        area: same.some(({ area }) => area === 'Email') ? 'Email' : 'Vault',
        severity: PASSWORD_PROBLEMS[type].severity,
        title: title(count),
        detail: accounts ? `${detail} Start with ${accounts}.` : detail,
        link: `/health?filter=${filter}`,
      },
    ];
  });
  return [...groups, ...scanned.filter((each) => !folded.has(each))];
}
