import { formatNumber, plural } from '@holdfast/humanize';
import { describeBreach, type HealthItem, useAction, usePlatform } from '@holdfast/platform';
import type { PasswordProblem } from '@holdfast/security-core';
import { Badge, Bar, Button } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { newerThan } from '@holdfast/vault-core/items';
import { describeExposure, formatTime, nameOf } from '../../shared/format.ts';
import { SiteIcon } from '../item/site-icon.tsx';
import { type BadgeStyle, problemBadge, PROBLEMS, strengthBadge } from '../../shared/problems.ts';
import { QUICK_EDIT } from '../../shared/edit-options.ts';

const BAR_PERCENT = new Map<string | null, number>(Object.entries({ weak: 25, reused: 50, medium: 65, strong: 100 }));

function reasonsFor({
  weak,
  reused,
  exposed,
  breach,
  old,
  duplicate,
}: HealthItem): (BadgeStyle & { reason: string })[] {
  const more =
    reused && reused.count > reused.names.length ? ` and ${formatNumber(reused.count - reused.names.length)} more` : '';
  const reasons: Partial<Record<PasswordProblem, string>> = {
    compromised_password: exposed && describeExposure(exposed),
    [breach?.isCertain ? 'breached_site' : 'maybe_breached_site']: breach && describeBreach(breach),
    weak_password: weak?.reason,
    reused_password: reused && `Also used for ${reused.names.join(', ')}${more}.`,
    old_password: old && `Unchanged for ${plural(old.days, 'day')}. Its limit is ${old.limitDays}.`,
  };
  const problems = PROBLEMS.flatMap((problem) => {
    const reason = reasons[problem];
    return reason ? { ...problemBadge(problem), reason } : [];
  });
  const reason = duplicate && `This account has ${formatNumber(duplicate.ids.length)} entries.`;
  return reason ? [...problems, { label: 'Duplicate', tone: 'neutral', reason }] : problems;
}

function describeUnchecked({ exposed, notLeakedAt, isAgeKnown }: HealthItem): string {
  const leaks = notLeakedAt ? `Not in Pwned Passwords on ${formatTime(notLeakedAt)}` : 'Pwned Passwords: not checked';
  return [!exposed && leaks, !isAgeKnown && 'Age: not known'].filter(Boolean).join(' · ');
}

interface Props {
  item: HealthItem;
  onResolve: () => void;
  onMerge: (ids: string[]) => void;
}

export function HealthCard({ item, onResolve, onMerge }: Props) {
  const { vault } = usePlatform();
  const { run } = useAction(QUICK_EDIT);
  const { summary, excluded, weak, exposed, reused, breach, old, duplicate } = item;
  const { label, tone } = reused ? problemBadge('reused_password') : strengthBadge(summary.strength);
  const percent = BAR_PERCENT.get(reused ? 'reused' : summary.strength) ?? 0;
  const editPath = `/vault?edit=${summary.id}`;
  const isSecure = summary.strength === 'strong' && !old;

  return (
    <article className="hf-panel health-card" aria-label={nameOf(summary)}>
      <div className="health-who">
        <SiteIcon item={summary} />
        <div>
          <h3 className="hf-clip">{nameOf(summary)}</h3>
          <p className="hf-clip hf-muted">{summary.username}</p>
          <p className="hf-muted hf-small">Updated {formatTime(summary.lastUpdated)}</p>
        </div>
      </div>
      <div className="health-why">
        <div className="health-level">
          <Bar label="Strength" percent={percent} tone={tone} /> {label}
        </div>
        {reasonsFor(item).map((finding) => (
          <p key={finding.label}>
            <Badge tone={finding.tone}>{finding.label}</Badge> {finding.reason}
          </p>
        ))}
        <p className="hf-muted hf-small">{excluded ? 'Left out of checks and alerts.' : describeUnchecked(item)}</p>
      </div>
      <div className="hf-row health-actions">
        {duplicate && (
          <Button
            onClick={() => {
              onMerge(duplicate.ids);
            }}
          >
            Merge…
          </Button>
        )}
        {reused && <Button onClick={onResolve}>Resolve</Button>}
        {(weak ?? exposed ?? breach) && <LinkButton to={editPath}>Fix Now</LinkButton>}
        {breach && !breach.isCertain && (
          <Button onClick={() => void run(() => vault.update(summary.id, newerThan(breach)))}>It’s Newer</Button>
        )}
        {!excluded && !(reused ?? weak ?? exposed ?? breach) && summary.strength && (
          <Badge tone={isSecure ? 'good' : 'warning'}>{isSecure ? 'Secure' : 'Could be improved'}</Badge>
        )}
        <LinkButton to={editPath} type="text">
          Edit
        </LinkButton>
        <Button type="text" onClick={() => void run(() => vault.update(summary.id, { excludedFromHealth: !excluded }))}>
          {excluded ? 'Include' : 'Exclude'}
        </Button>
      </div>
    </article>
  );
}
