/** Each area is read from the routes that its own tab reads, and never from alerts, which a user can dismiss. */
import {
  antivirusRoutes,
  type Api,
  backupRoutes,
  type Check,
  darkWebRoutes,
  emailHealthRoutes,
  type FindingSeverity,
  socialRoutes,
} from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { ALERT_KINDS, describeSuspicion, passwordProblemOf, SOCIAL_SITES } from '@holdfast/security-core';
import type { Area, Recommendation } from './rank.ts';

export interface AreaFindings {
  recommendations: Recommendation[];
  /** Why the list may be incomplete. */
  gap: string | null;
}

interface Subject {
  id: string;
  name: string;
  email?: string | null;
  checks: Pick<Check, 'reason'>[];
}

interface Finding {
  id: string;
  subjectId: string;
  type: string;
  severity: FindingSeverity;
  description: string;
  recommendedAction: string;
  link: string | null;
  isResolved: boolean;
  isCounted: boolean;
}

/** `path` names a page and its tab. */
const subjectIn = (path: string, id: string) => `${path}&show=${id}`;

/** Every issue that lowers a score is listed, even if the user has marked it as resolved. */
export function fromFindings(area: Area, path: string, subjects: Subject[], findings: Finding[]): AreaFindings {
  const recommendations = findings
    .filter(({ isCounted }) => isCounted)
    .map(({ id, subjectId, type, severity, description, recommendedAction, link, isResolved }): Recommendation => {
      const { name = '', email } = subjects.find((subject) => subject.id === subjectId) ?? {};
      const vaultId = passwordProblemOf(type) && new URLSearchParams(link?.split('?')[1]).get('edit');
      const breach = type === 'data_breach' && `${(email ?? name).toLowerCase()} ${description}`;
      return {
        id: vaultId ? `${type} ${vaultId}` : breach || id,
        area,
        severity,
        title: name,
        detail: `${description} ${recommendedAction}`,
        link: vaultId ? `/health?fix=${vaultId}` : subjectIn(path, id),
        siteLink: link?.startsWith('https://') ? link : undefined,
        isMarked: isResolved,
        password: vaultId ? { type, vaultId } : undefined,
      };
    });
  const checks = subjects.flatMap((subject) => subject.checks);
  const notChecked = checks.filter(({ reason }) => reason !== null).length;
  return {
    recommendations,
    gap: notChecked > 0 ? `${notChecked} of ${plural(checks.length, 'check')} did not run.` : null,
  };
}

export async function readEmail(api: Api): Promise<AreaFindings> {
  const [accounts, issues] = await Promise.all([
    api(emailHealthRoutes.listEmailAccounts, {}),
    api(emailHealthRoutes.listEmailIssues, {}),
  ]);
  return fromFindings(
    'Email',
    '/email-health?tab=issues',
    accounts.map((account) => ({ ...account, name: account.email })),
    issues.map((issue) => ({ ...issue, subjectId: issue.accountId })),
  );
}

export async function readDarkWeb(api: Api): Promise<AreaFindings> {
  const [items, breaches] = await Promise.all([
    api(darkWebRoutes.listMonitored, {}),
    api(darkWebRoutes.listBreaches, {}),
  ]);
  return fromFindings(
    'Dark web',
    '/security-center?tab=dark-web',
    items.map((item) => ({ ...item, name: item.monitoredData })),
    breaches.map((breach) => ({ ...breach, subjectId: breach.monitoringId })),
  );
}

export async function readSocial(api: Api): Promise<AreaFindings> {
  const [accounts, issues] = await Promise.all([
    api(socialRoutes.listSocialAccounts, {}),
    api(socialRoutes.listSocialIssues, {}),
  ]);
  return fromFindings(
    'Social media',
    '/social-media?tab=issues',
    accounts.map((account) => ({ ...account, name: `@${account.username} on ${SOCIAL_SITES[account.platform].name}` })),
    issues.map((issue) => ({ ...issue, subjectId: issue.accountId, severity: issue.findingSeverity })),
  );
}

export async function readThreats(api: Api): Promise<AreaFindings> {
  const threats = await api(antivirusRoutes.listThreats, {});
  const recommendations = threats
    .filter(({ status }) => status === 'active')
    .map(({ id, severity, threatName, filePath }): Recommendation => ({
      id,
      area: 'Files',
      severity,
      title: threatName,
      detail: `Found in ${filePath}. Do not open it: quarantine or delete it.`,
      link: subjectIn('/security-center?tab=anti-virus', id),
    }));
  return { recommendations, gap: null };
}

export async function readAttacks(api: Api): Promise<AreaFindings> {
  const snapshots = await api(backupRoutes.listBackups, {});
  const { severity, title, description } = ALERT_KINDS.ransomware_suspected;
  const recommendations = snapshots
    .filter(({ kept }) => kept === 'held')
    .map(({ id }): Recommendation => {
      const suspicion = snapshots.find(({ holds }) => holds === id)?.suspicion;
      const detail = suspicion ? `${describeSuspicion(suspicion)} The last good backup is held.` : description;
      return { id, area: 'Files', severity, title, detail, link: subjectIn('/security-center?tab=ransomware', id) };
    });
  return { recommendations, gap: null };
}
