import {
  type ArchiveReport,
  type ScanState,
  type SocialAccount,
  type SocialIssue,
  socialRoutes,
} from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { usePlatform, useRefreshScans, useResendLink } from '@holdfast/platform';
import { isArchiveCheck, SOCIAL_SITES } from '@holdfast/security-core';
import { Button } from '@holdfast/ui';
import { CheckList, MissingChecks, ScanStatus } from '@holdfast/ui/controls';
import { useState } from 'react';
import { EditDialog } from '../connect/edit-dialog.tsx';
import { DeepScanDialog } from '../deep-scan/deep-scan-dialog.tsx';
import { PlatformIcon } from '../../shared/platform-icon.tsx';
import { RiskBadges } from '../../shared/risk-badges.tsx';
import { riskBadges } from '../../shared/risk-score.ts';
import { checksRan, nameOf } from '../../shared/format.ts';
import { AccountFacts } from './account-facts.tsx';
import { Checklist } from './checklist.tsx';
import { DisconnectButton } from './disconnect-button.tsx';

interface Props {
  account: SocialAccount;
  /** The issues that count towards its score. */
  issues: SocialIssue[];
  /** Set while this browser is scanning it. */
  progress: ScanState | undefined;
  /** In a long list, checks stay folded until asked for. */
  isCompact: boolean;
  onScan: (account: SocialAccount) => void;
  onShowIssues: () => void;
}

export function AccountCard({ account, issues, progress, isCompact, onScan, onShowIssues }: Props) {
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  const [dialog, setDialog] = useState<'edit' | 'deep-scan'>();
  const { id, platform, username, email, vaultId, riskLevel, lastScanned, checks, scan, archive } = account;
  const { name } = SOCIAL_SITES[platform];
  const resend = useResendLink(email);
  const isScanning = progress !== undefined;
  const wasScanned = lastScanned !== null || scan.nextAt !== null || scan.state !== 'idle';
  // A check that was skipped for a missing login or address needs an edit, not a retry.
  const canRetry = checks.some(
    (check) => check.reason !== null && !['login', 'address'].includes(check.name) && !isArchiveCheck(check),
  );

  const open = (next: typeof dialog) => () => {
    setDialog(next);
  };
  const scanNow = () => {
    onScan(account);
  };

  async function saveReport(body: ArchiveReport): Promise<void> {
    const { newIssues } = await api(socialRoutes.reportSocialArchive, { params: { id }, body });
    await refresh();
    toast({ title: 'Deep Scan Saved', description: `Found ${plural(newIssues, 'new issue')}.` });
  }

  const addMissing = !(vaultId && email) && (
    <Button size="small" disabled={isScanning} onClick={open('edit')}>
      {vaultId ? 'Add an Email Address' : 'Link a Login'}
    </Button>
  );

  return (
    <article className="hf-panel social-account" aria-label={nameOf(account)}>
      <header className="hf-heading">
        <div className="social-identity">
          <span className="social-tile">
            <PlatformIcon platform={platform} />
          </span>
          <div>
            <div className="hf-row">
              <h2>{name}</h2>
              <RiskBadges badges={riskBadges(riskLevel, [account])} />
            </div>
            <p className="hf-muted">@{username}</p>
          </div>
        </div>
        <div className="hf-row">
          <Button disabled={isScanning} onClick={scanNow}>
            Scan Now
          </Button>
          <Button onClick={open('deep-scan')}>Deep Scan</Button>
        </div>
      </header>
      <MissingChecks checks={account.missingChecks} clean="Low Risk" action={addMissing} />
      <AccountFacts account={account} issues={issues} onShowIssues={onShowIssues} />
      <div className="hf-heading social-status">
        <ScanStatus scan={progress ?? scan} />
        <div className="hf-row">
          <Button type="text" disabled={isScanning} onClick={open('edit')}>
            Edit
          </Button>
          <DisconnectButton account={account} disabled={isScanning} />
        </div>
      </div>

      <details className="social-fold" open={wasScanned && !isCompact}>
        <summary>
          Results <span className="hf-muted">{checksRan(checks)}</span>
        </summary>
        <CheckList checks={checks} />
        {!archive && (
          <p className="hf-muted hf-small">
            {name} shows its security settings to nobody else. Deep Scan looks for them in your own archive.
          </p>
        )}
        <div className="hf-row">
          {wasScanned && canRetry && (
            <Button size="small" disabled={isScanning} onClick={scanNow}>
              Retry
            </Button>
          )}
          {resend && (
            <Button size="small" onClick={resend}>
              Resend Link
            </Button>
          )}
        </div>
      </details>
      <Checklist account={account} />

      {dialog === 'edit' && (
        <EditDialog account={account} onChanged={wasScanned ? onScan : undefined} onClose={open(undefined)} />
      )}
      {dialog === 'deep-scan' && (
        <DeepScanDialog platform={platform} username={username} onReport={saveReport} onClose={open(undefined)} />
      )}
    </article>
  );
}
