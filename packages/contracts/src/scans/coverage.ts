/** How much of an email or social account was checked, and what its result may then claim. */
import * as z from 'zod';
import type { Check } from './scans.ts';

export const missingChecksSchema = z
  .array(z.object({ name: z.string(), title: z.string(), reason: z.string() }))
  .describe('The checks that a clean result needs, and that did not run. While there are any, the result is partial.');
export type MissingCheck = z.output<typeof missingChecksSchema>[number];

export const isPartial = ({ missingChecks }: { missingChecks: readonly MissingCheck[] }) => missingChecks.length > 0;

/** Those of `needed` that have never run, or whose last try failed. */
export function missingChecksOf(
  checks: readonly Pick<Check, 'name' | 'reason'>[],
  needed: readonly Pick<Check, 'name' | 'title'>[],
): MissingCheck[] {
  return needed.flatMap(({ name, title }) => {
    const { reason } = checks.find((check) => check.name === name) ?? { reason: 'It has not run yet.' };
    return reason === null ? [] : { name, title, reason };
  });
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The rounded mean of several accounts' results, or null if there are none. A partial result is only the best that its
 * account can be, so it joins the mean only where it makes it worse. A check that fails can then never improve it.
 */
export function cautiousMean(
  results: readonly { value: number; isPartial: boolean }[],
  worse: 'higher' | 'lower',
): number | null {
  const sign = worse === 'higher' ? 1 : -1;
  const counted = results.filter((result) => !result.isPartial).map(({ value }) => value);
  const worstFirst = results.filter((result) => result.isPartial).sort((a, b) => sign * (b.value - a.value));
  for (const { value } of worstFirst)
    if (counted.length === 0 || sign * (value - mean(counted)) > 0) counted.push(value);
  return counted.length > 0 ? Math.round(mean(counted)) : null;
}

const SAME_SCAN_MS = 60_000;

/** When the breach sources last answered, if that was before the scan at `scannedAt`. */
export function olderBreachAnswer(
  checks: readonly Pick<Check, 'name' | 'checkedAt'>[],
  scannedAt: string,
): string | null {
  const answeredAt = checks.find(({ name }) => name === 'breaches')?.checkedAt;
  return answeredAt && Date.parse(scannedAt) - Date.parse(answeredAt) > SAME_SCAN_MS ? answeredAt : null;
}

/** Open issues; those that their user has marked, but that still count; and the rest, the latest resolved first. */
export function groupIssues<Issue extends { isResolved: boolean; isCounted: boolean; resolvedAt: string | null }>(
  issues: readonly Issue[],
): Record<'open' | 'stillFound' | 'resolved', Issue[]> {
  return {
    open: issues.filter(({ isResolved }) => !isResolved),
    stillFound: issues.filter(({ isResolved, isCounted }) => isResolved && isCounted),
    resolved: issues
      .filter(({ isCounted }) => !isCounted)
      .sort((a, b) => (b.resolvedAt ?? '').localeCompare(a.resolvedAt ?? '')),
  };
}

export const STILL_COUNTS = 'It still counts until a check finds that its cause is gone.';
