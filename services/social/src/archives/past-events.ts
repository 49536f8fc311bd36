import { bySeverity } from '@holdfast/contracts';
import type { CheckResult, NewFinding } from '@holdfast/scan-kit';
import { isPastEvent } from '@holdfast/security-core';
import type { AccountChange } from '../tables.ts';

/** For each check. The most severe are the ones kept, so the limit never lowers a risk. */
const MAX_KEPT = 40;

/**
 * A later archive may cover less time, or reach past a sign-in's 90 days. That does not undo the sign-in, so an open
 * past event is added to the new results, at no less than its severity, until its user has dealt with it.
 */
export async function keepPastEvents({ trx, subject }: AccountChange, results: CheckResult[]): Promise<CheckResult[]> {
  const open = await trx
    .selectFrom('findings')
    .select(['check_name', 'key', 'details'])
    .where('subject_id', '=', subject.id)
    .where('resolved_at', 'is', null)
    .orderBy('detected_at', 'desc')
    .execute();

  return results.map((result) => {
    if (!result.answer) return result;
    const shown = result.answer.findings;
    const kept = open
      .filter(({ check_name, details }) => check_name === result.name && isPastEvent(details.type))
      .map(({ key, details }): NewFinding => ({ ...details, key }))
      .filter((old) => !shown.some(({ key, severity }) => key === old.key && bySeverity(severity, old.severity) <= 0))
      .sort((a, b) => bySeverity(a.severity, b.severity))
      .slice(0, MAX_KEPT);
    const findings = [...kept, ...shown.filter(({ key }) => !kept.some((old) => old.key === key))];
    return { ...result, answer: { ...result.answer, findings } };
  });
}
