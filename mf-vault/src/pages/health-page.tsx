import { formatNumber } from '@holdfast/humanize';
import { type HealthFilter, useHealthOverview, usePlatform, useWatched } from '@holdfast/platform';
import { Page, Tabs } from '@holdfast/ui';
import { Link, useSearchParams, useTabParam } from '@holdfast/ui/router';
import { Checks } from '../features/health/checks.tsx';
import { EmptyList } from '../features/health/empty-list.tsx';
import { GuidedChange } from '../features/health/guided-change.tsx';
import '../features/health/health.css';
import { RatingNotice } from '../features/health/rating-notice.tsx';
import { Results } from '../features/health/results.tsx';
import '../shared/vault.css';

const TABS: Record<HealthFilter, [label: string, guidance: string]> = {
  fix: ['To Fix', 'The most urgent come first.'],
  all: [
    'All Passwords',
    'Give each account its own password of at least 12 characters, and change important ones every 3 to 6 months.',
  ],
  weak: ['Weak', 'These are easy to guess. Replace each with a generated password of at least 12 characters.'],
  reused: ['Reused', 'A leak at one of these sites would open the others. Give each its own password.'],
  strong: ['Strong', 'These are hard to guess, used only once, and not known to have leaked.'],
  exposed: ['At Risk', 'These are on lists that attackers try first. Change them before any others.'],
  breached: ['Breached Sites', 'These sites lost passwords, and yours is older than that, or may be.'],
  old: ['Old', 'These have gone unchanged for longer than your limit, or for 90 days if marked critical.'],
  duplicate: ['Duplicates', 'These are entries for the same account. That is not reuse, and you can merge them.'],
  excluded: ['Excluded', 'These raise no alerts, and do not count as reuse.'],
};
const FILTERS = Object.keys(TABS) as [HealthFilter, ...HealthFilter[]];
/** The other tabs appear when they have something. */
const ALWAYS_SHOWN: HealthFilter[] = ['fix', 'all', 'weak', 'reused', 'strong'];
/** The lists that a password can join only once it is rated. */
const NEED_RATING: HealthFilter[] = ['fix', 'weak', 'strong', 'exposed'];

function Findings({ kind, onTab }: { kind: HealthFilter; onTab: (key: string) => void }) {
  const overview = useHealthOverview();
  const search = useWatched(usePlatform().search);

  const isJudged = (filter: HealthFilter) => filter !== 'breached' || Boolean(overview?.catalogue.fetchedAt);
  const isPartial = (filter: HealthFilter) => NEED_RATING.includes(filter) && Boolean(overview?.rating.waiting);
  const tabs = FILTERS.filter((filter) => ALWAYS_SHOWN.includes(filter) || filter === kind || overview?.counts[filter]);
  const labelOf = (filter: HealthFilter) =>
    TABS[filter][0] +
    (overview && isJudged(filter)
      ? ` (${formatNumber(overview.counts[filter])}${isPartial(filter) ? ' so far' : ''})`
      : '');

  const empty = overview && <EmptyList kind={kind} search={search} overview={overview} isPartial={isPartial(kind)} />;
  const panel = (
    <div className="hf-stack health-panel">
      {!(kind === 'fix' && overview?.counts.fix === 0) && <p className="hf-muted hf-small">{TABS[kind][1]}</p>}
      <Results kind={kind} search={search} empty={empty} />
    </div>
  );

  return (
    <div className="health-page">
      <Page title="Password Health" actions={<Link to="/">Back to Dashboard</Link>}>
        <RatingNotice />
        {overview && <Checks overview={overview} />}
        <Tabs
          activeKey={kind}
          onChange={onTab}
          items={tabs.map((key) => ({ key, label: labelOf(key), children: key === kind && panel }))}
        />
      </Page>
    </div>
  );
}

export default function HealthPage() {
  const [kind, setKind] = useTabParam(FILTERS, 'filter');
  const fixing = useSearchParams()[0].get('fix');
  return fixing === null ? <Findings kind={kind} onTab={setKind} /> : <GuidedChange id={fixing} list={kind} />;
}
