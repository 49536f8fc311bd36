import type { SocialAccount, SocialIssue } from '@holdfast/contracts';
import { Badge, Bar, type Tone } from '@holdfast/ui';
import { format } from 'date-fns';
import type { ReactNode } from 'react';
import { RISKS, riskScore } from './risk-score.ts';
import { checksRan, count } from './words.ts';

interface FigureProps {
  label: string;
  /** Undefined while it is not known. */
  value: ReactNode;
  /** Words, and not a number. */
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
  const score = accounts && riskScore(accounts.map(({ riskLevel }) => riskLevel));
  if (!score) return <Figure label={label} value={accounts && RISKS.unknown.word} tone="neutral" isText />;
  const { word, tone } = RISKS[score.level];
  const checks = accounts.flatMap((account) => account.checks);
  const leftOut = accounts.filter(({ riskLevel }) => riskLevel === 'unknown').length;
  const value = (
    <>
      {score.percent}% <Badge tone={tone}>{word}</Badge>
    </>
  );
  return (
    <Figure label={label} value={value} tone={tone}>
      <Bar label={label} percent={score.percent} tone={tone} />
      {checks.some(({ reason }) => reason !== null) && <p>{checksRan(checks)}</p>}
      {leftOut > 0 && <p>{count(leftOut, 'unchecked account')} left out</p>}
    </Figure>
  );
}

export function Summary({ accounts, open }: { accounts?: SocialAccount[]; open?: SocialIssue[] }) {
  const high = open?.filter(({ severity }) => severity === 'high').length;
  const last = accounts
    ?.flatMap(({ lastScanned }) => lastScanned ?? [])
    .sort()
    .at(-1);
  return (
    <div className="social-summary">
      <Figure label="Connected Accounts" value={accounts?.length}>
        {open && count(open.length, 'active issue')}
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
