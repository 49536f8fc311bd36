import type { SocialAccount, SocialIssue } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { isPartial } from '@holdfast/security-core';
import { Bar, type Tone } from '@holdfast/ui';
import { format } from 'date-fns';
import type { ReactNode } from 'react';
import { RiskBadges } from '../../shared/risk-badges.tsx';
import { riskBadges, riskScore } from '../../shared/risk-score.ts';
import { checksRan } from '../../shared/format.ts';

interface FigureProps {
  label: string;
  /** Undefined while it is not known. */
  value: ReactNode;
  /** The value is text, not a number. */
  isText?: boolean;
  tone?: Tone;
  children?: ReactNode;
}

function Figure({ label, value, isText, tone, children }: FigureProps) {
  return (
    <div className="hf-panel social-figure" role="group" aria-label={label}>
      <span className="hf-muted">{label}</span>
      <span className={`social-figure-value ${tone ? `hf-tone-${tone}` : ''}`} data-text={isText}>
        {value ?? '–'}
      </span>
      <div className="hf-muted hf-small">{children}</div>
    </div>
  );
}

function RiskFigure({ accounts }: { accounts: SocialAccount[] | undefined }) {
  const label = 'Risk Score';
  if (!accounts) return <Figure label={label} value={undefined} tone="neutral" isText />;
  const score = riskScore(accounts);
  const badges = riskBadges(score?.level ?? 'unknown', accounts);
  const [{ label: level, tone }] = badges;
  const checks = accounts.flatMap((account) => account.checks);
  const coverage = checks.some(({ reason }) => reason !== null) && <p>{checksRan(checks)}</p>;
  if (!score)
    return (
      <Figure label={label} value={level} tone={tone} isText>
        {checks.some(({ reason }) => reason === null) && coverage}
      </Figure>
    );
  const partial = accounts.filter(isPartial).length;
  const value = (
    <>
      {score.percent}% <RiskBadges badges={badges} />
    </>
  );
  return (
    <Figure label={label} value={value} tone={tone}>
      <Bar label={label} percent={score.percent} tone={tone} />
      {coverage}
      {partial > 0 && <p>{plural(partial, 'account')} not fully checked</p>}
    </Figure>
  );
}

export function Summary({ accounts, counted }: { accounts?: SocialAccount[]; counted?: SocialIssue[] }) {
  const high = counted?.filter(({ severity }) => severity === 'high').length;
  const last = accounts
    ?.flatMap(({ lastScanned }) => lastScanned ?? [])
    .sort()
    .at(-1);
  return (
    <div className="social-summary">
      <Figure label="Connected Accounts" value={accounts?.length}>
        {counted && plural(counted.length, 'active issue')}
      </Figure>
      <RiskFigure accounts={accounts} />
      <Figure label="High-Risk Issues" value={high} tone={high ? 'danger' : undefined}>
        {high ? 'Fix these first' : null}
      </Figure>
      <Figure label="Last Scan" value={accounts && (last ? format(last, 'MMM dd, yyyy') : 'Never')} isText>
        {last && `at ${format(last, 'HH:mm')}`}
      </Figure>
    </div>
  );
}
