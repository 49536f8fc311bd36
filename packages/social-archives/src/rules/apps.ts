import { plural } from '@holdfast/humanize';
import type { ConnectedApp } from '../evidence.ts';
import { publicName } from '../text.ts';
import { DAY, formatDay } from '../times.ts';
import type { Finding, Verdict } from './verdict.ts';

const YEAR = 365 * DAY;

function staleness({ addedAt, lastUsedAt, isInactive }: ConnectedApp, asOf: number): string | null {
  if (isInactive)
    return `is marked as no longer in use, but is still connected${addedAt ? ` (added ${formatDay(addedAt)})` : ''}`;
  if (lastUsedAt)
    return asOf - lastUsedAt > YEAR ? `still has access, but was last used on ${formatDay(lastUsedAt)}` : null;
  return addedAt && asOf - addedAt > 2 * YEAR ? `has had access since ${formatDay(addedAt)}, over two years` : null;
}

function findingsOf(app: ConnectedApp, asOf: number): Finding[] {
  const name = publicName(app.name);
  const key = `app:${name.toLowerCase()}`;
  const stale = staleness(app, asOf);
  const powers = [app.canPost && 'post as you', app.canReadMessages && 'read your direct messages'].filter(Boolean);
  if (powers.length === 0)
    return stale ? [{ key, type: 'stale_app', severity: 'low', evidence: `“${name}” ${stale}.` }] : [];
  const age = stale ?? (app.addedAt && `was connected on ${formatDay(app.addedAt)}`);
  return [
    {
      key,
      type: 'powerful_app',
      severity: stale && app.canReadMessages ? 'high' : 'medium',
      evidence: `“${name}” can ${powers.join(' and ')}.${age ? ` It ${age}.` : ''}`,
    },
  ];
}

export function evaluateApps(apps: ConnectedApp[], asOf: number): Verdict {
  const findings = apps.flatMap((app) => findingsOf(app, asOf));
  const undated = apps.filter(({ addedAt, lastUsedAt, isInactive }) => !addedAt && !lastUsedAt && !isInactive).length;
  return {
    findings,
    summary:
      apps.length === 0
        ? 'No outside apps are connected.'
        : `${plural(apps.length, 'connected app')}, ${findings.length || 'none'} to review.`,
    gaps: undated > 0 ? [`No date could be read for ${plural(undated, 'app')}.`] : [],
  };
}
