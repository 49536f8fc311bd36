import { formatNumber, plural, pluralForm } from '@holdfast/humanize';
import type { HealthOverview } from '@holdfast/platform';
import type { Tone } from '@holdfast/ui';

export interface Attention {
  text: string;
  tone: Tone;
}

/** The first check that has not covered every password. */
function gapIn({ rating, leakCheck, catalogue }: HealthOverview): string | undefined {
  if (rating.waiting > 0) return rating.hasFailed ? 'Some are not rated.' : 'Still checking.';
  if (leakCheck.consent !== 'given' || leakCheck.checked === 0) return 'Leaks not checked.';
  if (leakCheck.checked < leakCheck.total) return 'Leaks partly checked.';
  if (!catalogue.fetchedAt) return 'Breaches not checked.';
  return catalogue.failure || catalogue.withoutSite > 0 ? 'Breaches partly checked.' : undefined;
}

/** The vault's health in a line that fits a phone. It is green only when every check has run and found nothing. */
export function describeAttention(overview: HealthOverview): Attention {
  const { fix, exposed, all } = overview.counts;
  if (exposed > 0) {
    const others = fix > exposed ? `, ${formatNumber(fix - exposed)} more to fix` : '';
    return { text: `${plural(exposed, 'leaked password')}${others}`, tone: 'danger' };
  }
  if (fix > 0) {
    return { text: `${plural(fix, 'password')} ${pluralForm(fix, 'needs', 'need')} attention`, tone: 'warning' };
  }
  if (all === 0) return { text: 'No passwords to check yet', tone: 'neutral' };
  const gap = gapIn(overview);
  return gap
    ? { text: `Nothing to fix so far. ${gap}`, tone: 'neutral' }
    : { text: 'No problems found in your passwords', tone: 'good' };
}
