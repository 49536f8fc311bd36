import { formatNumber, plural } from '@holdfast/humanize';
import type { HealthItem, HealthOverview } from '@holdfast/platform';
import type { PasswordProblem } from '@holdfast/security-core';
import { type BadgeStyle, problemBadge, PROBLEMS } from '../../shared/problems.ts';

export interface Finding extends BadgeStyle {
  reason: string;
}

function describeLeak({ source, count = 1 }: NonNullable<HealthItem['exposed']>): string {
  if (source === 'common-passwords') return 'One of the most common leaked passwords.';
  return `Seen ${count === 1 ? 'once' : plural(count, 'time')} in leaks, says Pwned Passwords.`;
}

function describeBreach({ title, date, isCertain }: NonNullable<HealthItem['breach']>): string {
  return `${title} lost passwords on ${date}, ${isCertain ? 'after this one was set' : 'and this one may be older'}.`;
}

function describeReuse({ count, names: [name] }: NonNullable<HealthItem['reused']>): string {
  return `Also used for ${name?.trim() ? name : 'Untitled'}${count > 1 ? ` and ${formatNumber(count - 1)} more` : ''}.`;
}

/** What is wrong with a password, the worst first. */
export function findingsOf({ weak, reused, exposed, breach, old }: HealthItem): Finding[] {
  const reasons: Partial<Record<PasswordProblem, string>> = {
    compromised_password: exposed && describeLeak(exposed),
    [breach?.isCertain ? 'breached_site' : 'maybe_breached_site']: breach && describeBreach(breach),
    weak_password: weak?.reason,
    reused_password: reused && describeReuse(reused),
    old_password: old && `Unchanged for ${plural(old.days, 'day')}.`,
  };
  return PROBLEMS.flatMap((problem) => {
    const reason = reasons[problem];
    return reason ? { ...problemBadge(problem), reason } : [];
  });
}

/** Which checks have not covered every password. Null only if they all have. */
export function describeGaps({ leakCheck, catalogue }: Pick<HealthOverview, 'leakCheck' | 'catalogue'>): string | null {
  const { consent, checked, total } = leakCheck;
  const lacksLeaks = consent !== 'given' || checked < total;
  const lacksSites = !catalogue.fetchedAt || catalogue.failure !== null;
  if (!lacksLeaks && !lacksSites) return null;
  const isPartial = (lacksLeaks && checked > 0) || (lacksSites && catalogue.fetchedAt !== null);
  const missing = [lacksLeaks && 'leaks', lacksSites && 'breached sites'].filter(Boolean).join(' or ');
  return `${isPartial ? 'Not fully' : 'Not'} checked for ${missing}`;
}
