import type { CheckResult, SubjectChange } from '@holdfast/scan-kit';
import type { Mailbox } from '../accounts/mailbox.ts';
import { DNS_CHECKS } from './checks.ts';

/** Resolves the DNS findings without asking DNS. Each check keeps its last result, its time and any failure since. */
export async function dropDnsFindings({ trx, subject, record }: SubjectChange<Mailbox>): Promise<void> {
  const names = DNS_CHECKS.map(({ name }) => name);
  const stored = await trx
    .selectFrom('checks')
    .selectAll()
    .where('subject_id', '=', subject.id)
    .where('name', 'in', names)
    .execute();
  await record(
    stored.flatMap(({ name, title, reason, result, sources, checked_at: checkedAt }): CheckResult[] => {
      if (result === null || checkedAt === null) return [];
      const answered = { name, title, answer: { result, sources, findings: [], checkedAt } };
      return reason === null ? [answered] : [answered, { name, title, failure: reason }];
    }),
  );
}
