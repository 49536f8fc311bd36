import type { HealthFilter, HealthOverview } from '@holdfast/platform';
import { EmptyState } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { HeartPulse, ShieldCheck } from 'lucide-react';
import { describeGaps } from './findings.ts';

interface Props {
  kind: HealthFilter;
  search: string;
  overview: HealthOverview;
  /** Some passwords may join the list once they are rated. */
  isPartial: boolean;
}

function describe({ kind, search, overview, isPartial }: Props): { text: string; detail?: string; isClean?: true } {
  const gaps = describeGaps(overview);
  if (kind === 'breached' && !overview.catalogue.fetchedAt)
    return { text: 'Not checked, since the breach catalogue is not here.' };
  if (isPartial) return { text: 'None so far, but not every password has been rated.' };
  if (search.trim()) return { text: `No passwords found matching "${search}"` };
  if (overview.counts.all === 0 && kind === 'fix') return { text: 'No passwords to check yet.' };
  if (kind === 'exposed' && gaps) return { text: 'None found so far.', detail: `${gaps}.` };
  if (kind !== 'fix') return { text: 'No passwords in this list.' };
  return gaps
    ? { text: 'Nothing to fix so far', detail: `No password is weak, reused or known to be old. ${gaps}.` }
    : { text: 'Nothing to fix', detail: 'No password is weak, reused, or known to be old or leaked.', isClean: true };
}

export function EmptyList(props: Props) {
  const { text, detail, isClean } = describe(props);
  return (
    <EmptyState
      icon={isClean ? <ShieldCheck /> : <HeartPulse />}
      action={<Link to="/vault">Go to Password Vault</Link>}
    >
      {detail ? <strong>{text}</strong> : <p>{text}</p>}
      {detail && <p className="hf-muted">{detail}</p>}
    </EmptyState>
  );
}
