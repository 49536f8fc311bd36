import { plural } from '@holdfast/humanize';
import { isPartial } from '@holdfast/security-core';
import { Button, Panel, Rows } from '@holdfast/ui';
import { mostRecent, overallHealth, RECENT } from '../../shared/health.ts';
import { IssueRow, NoIssues } from '../issues/issue.tsx';
import { HealthRing } from '../../shared/health-ring.tsx';
import { HealthBadges } from '../../shared/health-badges.tsx';
import type { EmailHealth } from '../../shared/use-email-health.ts';

interface Props {
  health: EmailHealth;
  onShow: (tab: 'accounts' | 'issues') => void;
}

function Overall({ health: { accounts }, onShow }: Props) {
  const overall = overallHealth(accounts);
  const { score } = overall;
  const scored = accounts.filter(({ healthScore }) => healthScore !== null);
  const total = (of: 'checksRun' | 'checksTotal') => scored.reduce((sum, account) => sum + account.score[of], 0);
  const unscored = accounts.length - scored.length;
  const partial = scored.filter(isPartial).length;
  return (
    <section className="hf-panel email-overall" aria-label="Overall Health">
      <HealthRing label="Overall health" health={overall} large />
      <div>
        <div className="hf-row">
          <h2>Overall Health</h2>
          <HealthBadges health={overall} lowest="Needs Attention" />
        </div>
        <p className="hf-muted">
          {score === null
            ? 'Too little has been checked to give a score.'
            : `From ${plural(scored.length, 'account')}, where ${total('checksRun')} of ${total('checksTotal')} checks ran.`}
          {score !== null && unscored > 0 && ` It leaves out ${plural(unscored, 'unchecked account')}.`}
          {partial > 0 && ` With ${plural(partial, 'account')} only partly checked, the real score may be lower.`}
        </p>
        <Button
          size="small"
          onClick={() => {
            onShow('accounts');
          }}
        >
          See the checks
        </Button>
      </div>
    </section>
  );
}

function Count({ label, count }: { label: string; count: number }) {
  return (
    <div className={`hf-stat email-count hf-tone-${count ? 'danger' : 'neutral'}`} role="group" aria-label={label}>
      <span className="hf-stat-count">{count}</span>
      <span>{label}</span>
    </div>
  );
}

export function Overview({ health, onShow }: Props) {
  const { accounts, open, stillFound } = health;
  const active = [...open, ...stillFound];
  const recent = [...mostRecent(open), ...stillFound].slice(0, RECENT);
  const countOf = (severity: string) => active.filter((issue) => issue.severity === severity).length;
  const showAll = active.length > recent.length && (
    <Button
      onClick={() => {
        onShow('issues');
      }}
    >
      View all {active.length}
    </Button>
  );
  return (
    <div className="hf-stack">
      <div className="email-summary">
        <Overall health={health} onShow={onShow} />
        <Count label="Critical Issues" count={countOf('critical')} />
        <Count label="High Issues" count={countOf('high')} />
      </div>
      <Panel title="Recent Issues" actions={showAll}>
        {recent.length === 0 ? (
          <NoIssues accounts={accounts} />
        ) : (
          <Rows>
            {recent.map((issue) => (
              <IssueRow key={issue.id} issue={issue} account={accounts.find(({ id }) => id === issue.accountId)} />
            ))}
          </Rows>
        )}
      </Panel>
    </div>
  );
}
