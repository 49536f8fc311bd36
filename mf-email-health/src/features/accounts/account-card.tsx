import type { EmailAccount, EmailIssue } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { useResendLink } from '@holdfast/platform';
import { staleBreachCheckTime } from '@holdfast/security-core';
import { Button, Rows, Why } from '@holdfast/ui';
import { CheckList, formatTime, MissingChecks, ScanStatus } from '@holdfast/ui/controls';
import { RefreshCw, Trash2 } from 'lucide-react';
import { Collapsible } from '../../shared/collapsible.tsx';
import { healthOf } from '../../shared/health.ts';
import { IssueRow } from '../issues/issue.tsx';
import { VaultFacts } from '../logins/vault-facts.tsx';
import { HealthRing } from '../../shared/health-ring.tsx';
import { HealthBadges } from '../../shared/health-badges.tsx';
import { useCheckAccount, useOwnDomain, useRemoveAccount } from '../../shared/use-email-health.ts';
import { OwnDomain } from './own-domain.tsx';
import { ScoreLines } from './score-lines.tsx';

const CONFIRM_REMOVAL = 'Are you sure you want to remove this email account from monitoring?';

function Checks({ account: { checks, email, domain, ownsDomain } }: { account: EmailAccount }) {
  const resend = useResendLink(email);
  const isDns = ({ name }: { name: string }) => name.startsWith('dns-');
  const domainTitle = `How ${domain} protects its mail`;
  const domainChecks = <CheckList checks={checks.filter(isDns)} />;
  return (
    <>
      <CheckList checks={checks.filter((check) => !isDns(check))} />
      {resend && (
        <div>
          <Button onClick={resend}>Resend Link</Button>
        </div>
      )}
      {ownsDomain ? (
        <>
          <h3 className="email-subheading">{domainTitle}</h3>
          {domainChecks}
        </>
      ) : (
        <Why label={domainTitle}>
          <p>Only the domain’s owner can change these, so they do not count.</p>
          {domainChecks}
        </Why>
      )}
    </>
  );
}

interface Props {
  account: EmailAccount;
  /** The issues that count towards its score. */
  issues: EmailIssue[];
  isAlone: boolean;
}

export function AccountCard({ account, issues, isAlone }: Props) {
  const { email, provider, description, score, scan, lastChecked, missingChecks } = account;
  const open = issues.filter(({ isResolved }) => !isResolved);
  const [check, remove, own] = [useCheckAccount(account, open), useRemoveAccount(account), useOwnDomain(account)];
  const health = healthOf(account);
  const isScanning = check.isBusy || scan.state !== 'idle';
  const answeredAt = lastChecked && staleBreachCheckTime(account.checks, lastChecked);
  const missed = score.checksTotal - score.checksRun;

  return (
    <article className="hf-panel email-card" aria-label={email}>
      <header>
        <HealthRing label="Health" health={health} />
        <div className="email-card-title">
          <div className="hf-row">
            <h2>{email}</h2>
            <HealthBadges health={health} lowest="At Risk" />
          </div>
          <p className="hf-muted">{[provider, description].filter(Boolean).join(' · ')}</p>
          {lastChecked && (
            <p className="hf-muted hf-small">
              Last checked {formatTime(lastChecked)}
              {answeredAt && `, with breach results from ${formatTime(answeredAt)}`}
            </p>
          )}
        </div>
        <div className="hf-row">
          <Button
            icon={<RefreshCw size={16} className={check.isBusy ? 'hf-spinning' : undefined} />}
            disabled={check.isBusy}
            onClick={check.start}
          >
            Check Now
          </Button>
          <Button
            icon={<Trash2 size={16} />}
            aria-label={`Remove ${email}`}
            disabled={remove.isBusy}
            onClick={() => {
              if (window.confirm(CONFIRM_REMOVAL)) remove.run();
            }}
          />
        </div>
      </header>
      <div className="email-facts">
        <MissingChecks checks={missingChecks} clean="Good" />
        <VaultFacts account={account} />
        <OwnDomain
          domain={account.domain}
          checked={own.isBusy ? Boolean(own.input) : account.ownsDomain}
          disabled={own.isBusy}
          onChange={own.run}
        />
        <div className="hf-row email-progress">
          {missed > 0 && !isScanning && (
            <p className="hf-row">
              {plural(missed, 'check')} did not run.
              <Button size="small" onClick={check.start}>
                Retry
              </Button>
            </p>
          )}
          <ScanStatus scan={isScanning && scan.state === 'idle' ? { ...scan, state: 'running' } : scan} />
        </div>
      </div>
      {issues.length > 0 && (
        <Collapsible title={`Active Issues (${issues.length})`}>
          <Rows>
            {issues.map((issue) => (
              <IssueRow key={issue.id} issue={issue} />
            ))}
          </Rows>
        </Collapsible>
      )}
      <Collapsible title="How the score adds up">
        <div className="hf-panel-body">
          <ScoreLines account={account} />
        </div>
      </Collapsible>
      <Collapsible title={`Checks (${score.checksRun} of ${score.checksTotal} ran)`} startsOpen={isAlone}>
        <div className="hf-panel-body">
          <Checks account={account} />
        </div>
      </Collapsible>
    </article>
  );
}
