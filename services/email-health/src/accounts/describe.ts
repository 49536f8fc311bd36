import type { EmailAccount, EmailIssue } from '@holdfast/contracts';
import type { Finding, ScannedSubject } from '@holdfast/scan-kit';
import { titleOf } from '../issues/titles.ts';
import type { Mailbox } from './mailbox.ts';
import { scoreOf } from './score.ts';

export function describeAccount(account: ScannedSubject<Mailbox>): EmailAccount {
  const { id, label: email, vaultId, checks, findings, scan, lastChecked, createdAt } = account;
  const { domain, provider, description, ownsDomain } = account.data;
  return {
    id,
    email,
    domain,
    provider,
    description,
    ownsDomain,
    vaultId,
    ...scoreOf(checks, findings, ownsDomain),
    checks,
    scan,
    lastChecked,
    createdAt: createdAt.toISOString(),
  };
}

export function describeIssue(finding: Finding): EmailIssue {
  return { ...finding, accountId: finding.subjectId, issueType: finding.type, title: titleOf(finding) };
}
