import { describeBreach, type HealthItem, usePlatform } from '@holdfast/platform';
import { Badge, Bar, Button, type Tone } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { newerThan } from '@holdfast/vault-core/items';
import { describeExposure, formatTime, nameOf } from '../format.ts';
import { SiteIcon } from '../item/site-icon.tsx';
import { useAttempt } from '../use-attempt.ts';

type Level = [word: string, percent: number, tone: Tone];

const LEVELS = new Map<string | null, Level>([
  ['weak', ['Weak', 25, 'danger']],
  ['medium', ['Medium', 65, 'warning']],
  ['strong', ['Strong', 100, 'good']],
]);

function reasonsFor({ weak, reused, exposed, breach, old }: HealthItem): [word: string, tone: Tone, reason: string][] {
  const more =
    reused && reused.count > reused.names.length
      ? ` and ${(reused.count - reused.names.length).toLocaleString('en-US')} more`
      : '';
  const reasons: [string, Tone, string | undefined][] = [
    ['At Risk', 'danger', exposed && describeExposure(exposed)],
    [
      breach?.isCertain ? 'Site Breached' : 'Age Unknown',
      breach?.isCertain ? 'danger' : 'neutral',
      breach && describeBreach(breach),
    ],
    ['Weak', 'danger', weak?.reason],
    ['Reused', 'warning', reused && `Also used for ${reused.names.join(', ')}${more}.`],
    ['Old', 'warning', old && `Unchanged for ${old.days} days. Its limit is ${old.limitDays}.`],
  ];
  return reasons.flatMap(([word, tone, reason]) => (reason ? [[word, tone, reason]] : []));
}

function unknowns({ exposed, notLeakedAt, isAgeKnown }: HealthItem): string {
  const leaks = notLeakedAt ? `Not in Pwned Passwords on ${formatTime(notLeakedAt)}` : 'Pwned Passwords: not checked';
  return [!exposed && leaks, !isAgeKnown && 'Age: not known'].filter(Boolean).join(' · ');
}

export function HealthCard({ item, onResolve }: { item: HealthItem; onResolve: () => void }) {
  const { vault } = usePlatform();
  const attempt = useAttempt();
  const { summary, excluded, weak, exposed, reused, breach, old } = item;
  const [word, percent, tone]: Level = reused
    ? ['Reused', 50, 'warning']
    : (LEVELS.get(summary.strength) ?? ['Not checked', 0, 'neutral']);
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
          <Bar label="Strength" percent={percent} tone={tone} /> {word}
        </div>
        {reasonsFor(item).map(([finding, findingTone, reason]) => (
          <p key={finding}>
            <Badge tone={findingTone}>{finding}</Badge> {reason}
          </p>
        ))}
        <p className="hf-muted hf-small">{excluded ? 'Left out of checks and alerts.' : unknowns(item)}</p>
      </div>
      <div className="hf-row health-actions">
        {reused && <Button onClick={onResolve}>Resolve</Button>}
        {(weak ?? exposed ?? breach) && <LinkButton to={editPath}>Fix Now</LinkButton>}
        {breach && !breach.isCertain && (
          <Button onClick={() => void attempt(vault.update(summary.id, newerThan(breach)))}>It’s Newer</Button>
        )}
        {!excluded && !(reused ?? weak ?? exposed ?? breach) && summary.strength && (
          <Badge tone={isSecure ? 'good' : 'warning'}>{isSecure ? 'Secure' : 'Could be improved'}</Badge>
        )}
        <LinkButton to={editPath} type="text">
          Edit
        </LinkButton>
        <Button type="text" onClick={() => void attempt(vault.update(summary.id, { excludedFromHealth: !excluded }))}>
          {excluded ? 'Include' : 'Exclude'}
        </Button>
      </div>
    </article>
  );
}
