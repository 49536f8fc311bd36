/** How much of an email or social account was checked, and what its result may then claim. */
import type { Check, MissingCheck } from '@holdfast/contracts';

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
export function conservativeMean(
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
export function staleBreachCheckTime(
  checks: readonly Pick<Check, 'name' | 'checkedAt'>[],
  scannedAt: string,
): string | null {
  const answeredAt = checks.find(({ name }) => name === 'breaches')?.checkedAt;
  return answeredAt && Date.parse(scannedAt) - Date.parse(answeredAt) > SAME_SCAN_MS ? answeredAt : null;
}
