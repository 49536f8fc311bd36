import { plural } from '@holdfast/humanize';
import type { ContactChange } from '../evidence.ts';
import { DAY, formatDay } from '../times.ts';
import type { Finding, Verdict } from './verdict.ts';

const RECENT_DAYS = 90;

const SUBJECTS = {
  email: 'An email address was added, changed or removed',
  phone: 'A phone number was added, changed or removed',
  username: 'The username was changed',
};

function findingsOf({ at, what, from, to }: ContactChange): Finding[] {
  if (what === 'unknown') return [];
  return [
    {
      key: `contact:${what}:${new Date(at).toISOString().slice(0, 10)}`,
      type: 'contact_changed',
      // An address or a number can reset the password.
      severity: what === 'username' ? 'low' : 'medium',
      evidence: `${SUBJECTS[what]} on ${formatDay(at)}.`,
      detail: [from && `Before: ${from}`, to && `After: ${to}`].filter(Boolean).join(' · '),
    },
  ];
}

export function evaluateChanges(changes: ContactChange[], asOf: number): Verdict {
  const recent = changes.filter(({ at }) => asOf - at <= RECENT_DAYS * DAY).sort((a, b) => b.at - a.at);
  const findings = recent.flatMap(findingsOf);
  const unknown = recent.length - findings.length;
  return {
    findings,
    summary: `${findings.length > 0 ? plural(findings.length, 'change') : 'No change'} of contact details in the archive's last ${RECENT_DAYS} days.`,
    gaps:
      unknown > 0
        ? [`The wording of ${plural(unknown, 'recent change')} was not understood. It may be in another language.`]
        : [],
  };
}
