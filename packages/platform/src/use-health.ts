import type { Check } from '@holdfast/contracts';
import { formatNumber, plural } from '@holdfast/humanize';
import type { BreachOfLogin, HealthOverview, ListStatus } from '@holdfast/vault-core';
import { useEffect } from 'react';
import { HEALTH_QUERY_KEY, usePlatform, useVaultQuery, useWatched } from './hooks.ts';

/** Undefined until the vault has arrived, so that no count is shown as zero before it is known. */
export function useHealthOverview(): HealthOverview | undefined {
  const { health, syncStatus } = usePlatform();
  const { loaded } = useWatched(syncStatus);
  const { data } = useVaultQuery([HEALTH_QUERY_KEY, 'overview'], () => health.overview());
  return loaded ? data : undefined;
}

/** Null once every password has its rating. Until then, no count of weak, strong or leaked ones is final. */
export function describeRating({
  rating: { waiting, total, hasFailed },
}: Pick<HealthOverview, 'rating'>): string | null {
  if (waiting === 0) return null;
  const share = `${formatNumber(waiting)} of ${formatNumber(total)}`;
  return hasFailed
    ? `${share} passwords could not be rated, so results are incomplete.`
    : `Rating passwords: ${share} to go. Results are incomplete until then.`;
}

/** A public list of sites as a check. `result` is what matching it gave. */
export function listCheck(title: string, { source, fetchedAt, failure }: ListStatus, result: string): Check {
  const reason = failure ?? (fetchedAt ? null : 'The list is being fetched.');
  return { name: title, title, reason, result, sources: source ? [source] : [], checkedAt: fetchedAt };
}

/** Fetches the breach catalogue if that is due. `retry` is set where trying again may help. */
export function useCatalogueCheck({ catalogue, counts }: HealthOverview): { check: Check; retry?: () => void } {
  const { health } = usePlatform();
  useEffect(() => void health.loadCatalogue(), [health]);
  const { certain, withoutSite, failure, canRetry, isLoading } = catalogue;
  const result = [
    counts.breached === 0 && 'No login is for a site that lost passwords since it was set.',
    certain > 0 && `${plural(certain, 'login')} older than a breach of the site.`,
    counts.breached > certain && `${plural(counts.breached - certain, 'login')} of unknown age, for a breached site.`,
    withoutSite > 0 && `${plural(withoutSite, 'login')} with no address to match.`,
  ];
  return {
    check: listCheck('Breached sites', catalogue, result.filter(Boolean).join(' ')),
    retry: failure && canRetry && !isLoading ? () => void health.loadCatalogue(true) : undefined,
  };
}

export function describeBreach({ title, date, isCertain }: BreachOfLogin): string {
  const age = isCertain
    ? 'This password has not been changed since.'
    : 'It is not known whether this password is older than that.';
  return `${title} lost passwords on ${date}. ${age}`;
}
