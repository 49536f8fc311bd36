import { formatNumber } from '@holdfast/humanize';
import { HEALTH_QUERY_KEY, type HealthFilter, useAction, useHealthOverview, usePlatform } from '@holdfast/platform';
import { Choice, EmptyState, Page, Tabs } from '@holdfast/ui';
import { Link, useSearchParams } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { HeartPulse } from 'lucide-react';
import { useState } from 'react';
import { ItemDialogs, type OpenDialog } from '../features/item/dialogs.tsx';
import { WhenLoaded } from '../features/list/empty-states.tsx';
import { SearchBox } from '../features/list/search-box.tsx';
import { useWindow } from '../features/list/use-window.ts';
import { QUICK_EDIT } from '../shared/edit-options.ts';
import '../shared/vault.css';
import { CardList } from '../features/health/card-list.tsx';
import { CataloguePanel } from '../features/health/catalogue-panel.tsx';
import '../features/health/health.css';
import { LeakCheckPanel } from '../features/health/leak-check.tsx';
import { MergeDialog } from '../features/health/merge-dialog.tsx';
import { RatingNotice } from '../features/health/rating-notice.tsx';
import { ResolveDialog } from '../features/health/resolve-dialog.tsx';

const TABS: Record<HealthFilter, [label: string, guidance: string]> = {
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
const FILTERS = Object.keys(TABS) as HealthFilter[];
/** The lists that a password can join only once it is rated. */
const NEED_RATING: HealthFilter[] = ['weak', 'strong', 'exposed'];
const AGES = [
  ['90', 'Old after 3 months'],
  ['180', 'Old after 6 months'],
  ['365', 'Old after 1 year'],
  ['730', 'Old after 2 years'],
] as const;

function Results({ kind, search, isPartial }: { kind: HealthFilter; search: string; isPartial: boolean }) {
  const { health } = usePlatform();
  const { page, showFrom } = useWindow([HEALTH_QUERY_KEY, kind, search], 20, (offset, limit) =>
    health.list({ kind, search }, offset, limit),
  );
  const [resolving, setResolving] = useState<ItemSummary>();
  const [merging, setMerging] = useState<string[]>();
  const none = isPartial ? 'None so far, but not every password has been rated.' : 'No passwords in this list.';
  const [dialog, setDialog] = useState<OpenDialog>();
  const empty = (
    <EmptyState icon={<HeartPulse />} action={<Link to="/vault">Go to Password Vault</Link>}>
      {search.trim() && !isPartial ? `No passwords found matching "${search}"` : none}
    </EmptyState>
  );

  return (
    <>
      <WhenLoaded page={page} empty={empty}>
        {(listed) => <CardList page={listed} showFrom={showFrom} onResolve={setResolving} onMerge={setMerging} />}
      </WhenLoaded>
      {resolving && (
        <ResolveDialog
          item={resolving}
          onReplaced={() => {
            setResolving(undefined);
            setDialog({ kind: 'view', id: resolving.id });
          }}
          onClose={() => {
            setResolving(undefined);
          }}
        />
      )}
      {merging && (
        <MergeDialog
          ids={merging}
          onClose={() => {
            setMerging(undefined);
          }}
        />
      )}
      <ItemDialogs dialog={dialog} onChange={setDialog} />
    </>
  );
}

export default function HealthPage() {
  const { health } = usePlatform();
  const { run } = useAction(QUICK_EDIT);
  const overview = useHealthOverview();
  const [query, setQuery] = useSearchParams();
  const [search, setSearch] = useState('');
  const kind = FILTERS.find((filter) => filter === query.get('filter')) ?? 'all';

  const isJudged = (filter: HealthFilter) => filter !== 'breached' || Boolean(overview?.catalogue.fetchedAt);
  const isPartial = (filter: HealthFilter) => NEED_RATING.includes(filter) && Boolean(overview?.rating.waiting);
  const tabs = FILTERS.filter((filter) => filter !== 'duplicate' || filter === kind || overview?.counts.duplicate);

  const panel = (
    <div className="hf-stack">
      <p className="hf-muted">{TABS[kind][1]}</p>
      <div className="hf-row">
        <SearchBox label="Filter the list" value={search} onChange={setSearch} />
        {overview && (
          <Choice<string>
            label="Age limit"
            value={String(overview.maxAgeDays)}
            options={AGES}
            onChange={(days) => void run(() => health.setMaxAge(Number(days)))}
          />
        )}
      </div>
      {isJudged(kind) ? (
        <Results kind={kind} search={search} isPartial={isPartial(kind)} />
      ) : (
        <EmptyState icon={<HeartPulse />}>Not checked, since the breach catalogue is not here.</EmptyState>
      )}
    </div>
  );
  const labelOf = (filter: HealthFilter) =>
    TABS[filter][0] +
    (overview && isJudged(filter)
      ? ` (${formatNumber(overview.counts[filter])}${isPartial(filter) ? ' so far' : ''})`
      : '');

  return (
    <Page
      title="Password Health"
      description="Worked out in this browser. For alerts, the server is told only each finding’s kind and item id."
      actions={<Link to="/">Back to Dashboard</Link>}
    >
      <RatingNotice />
      {overview && <LeakCheckPanel check={overview.leakCheck} />}
      {overview && <CataloguePanel overview={overview} />}
      <Tabs
        activeKey={kind}
        onChange={(filter) => {
          setQuery({ filter }, { replace: true });
        }}
        items={tabs.map((key) => ({ key, label: labelOf(key), children: key === kind && panel }))}
      />
    </Page>
  );
}
