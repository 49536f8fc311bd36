import type { ScanSummary } from '@holdfast/contracts';
import { plural, pluralForm } from '@holdfast/humanize';

function describeAge(seconds: number): string {
  if (seconds < 60) return 'less than a minute ago';
  const format = new Intl.RelativeTimeFormat('en-US');
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? format.format(-minutes, 'minute') : format.format(-Math.round(minutes / 60), 'hour');
}

/** What every scan says of look-ups that it did not repeat. It is empty if there were none. */
export function describeReuse({ reused, reusedAgeSeconds }: Pick<ScanSummary, 'reused' | 'reusedAgeSeconds'>): string {
  if (reused === 0) return '';
  const what = plural(reused, 'breach look-up was', 'breach look-ups were');
  const answer = pluralForm(reused, 'Its answer', 'The oldest answer');
  return `${what} not repeated, to stay within the sources’ limits. ${answer} is from ${describeAge(reusedAgeSeconds)}.`;
}
