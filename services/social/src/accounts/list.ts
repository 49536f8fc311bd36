import {
  type ArchiveFinding,
  CHECKLIST_STEPS,
  riskLevelOf,
  type SocialAccount,
  type SocialIssue,
} from '@holdfast/contracts';
import { issueTitle, type Scans } from '@holdfast/scan-kit';
import { missingChecksOf } from '@holdfast/security-core';
import type { Caller } from '@holdfast/service-kit';
import type { Kysely } from 'kysely';
import type { Profile, SocialTables } from '../tables.ts';
import { listedChecks, neededChecks } from './checks.ts';
import { riskOf } from './risk.ts';

const TITLES: Record<ArchiveFinding['type'], string> = {
  two_factor_off: 'Two-factor authentication is off',
  stale_app: 'Unused connected app',
  powerful_app: 'Connected app with wide access',
  unfamiliar_sign_in: 'Unfamiliar sign-in',
  contact_changed: 'Contact details changed',
  public_profile: 'Public profile',
};

export async function listAccounts(
  db: Kysely<SocialTables>,
  scans: Scans<Profile>,
  caller: Caller,
): Promise<SocialAccount[]> {
  const accounts = await scans.list(caller);
  const ids = db.selectFrom('subjects').select('id').where('user_id', '=', caller.userId);
  const ticks = await db.selectFrom('ticks').selectAll().where('subject_id', 'in', ids).execute();
  const archives = await db.selectFrom('archives').selectAll().where('subject_id', 'in', ids).execute();

  return accounts.map((account) => {
    const { id, data, vaultId, scan, findings, lastChecked } = account;
    const checks = listedChecks(account);
    const missingChecks = missingChecksOf(checks, neededChecks(account));
    const row = archives.find(({ subject_id }) => subject_id === id);
    const archive = row ? { madeAt: row.made_at?.toISOString() ?? null, readAt: row.read_at.toISOString() } : null;
    return {
      id,
      ...data,
      vaultId,
      isConnected: true,
      riskLevel: riskOf(findings, missingChecks.length > 0),
      missingChecks,
      lastScanned: archive && archive.readAt > (lastChecked ?? '') ? archive.readAt : lastChecked,
      checks,
      scan,
      checklist: CHECKLIST_STEPS.map((step) => ({
        step,
        tickedAt: ticks.find((tick) => tick.subject_id === id && tick.step === step)?.ticked_at.toISOString() ?? null,
      })),
      archive,
    };
  });
}

export async function listIssues(scans: Scans<Profile>, caller: Caller): Promise<SocialIssue[]> {
  const accounts = await scans.list(caller);
  return (await scans.findings(caller)).map(({ subjectId, check, detectedAt, severity, ...finding }) => ({
    ...finding,
    accountId: subjectId,
    title: issueTitle(finding, TITLES),
    severity: riskLevelOf(severity),
    findingSeverity: severity,
    dateDetected: detectedAt,
    checkedAt:
      accounts.find(({ id }) => id === subjectId)?.checks.find(({ name }) => name === check)?.checkedAt ?? null,
  }));
}
