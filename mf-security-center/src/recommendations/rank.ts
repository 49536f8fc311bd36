import { type Alert, FINDING_SEVERITIES, type FindingSeverity } from '@holdfast/contracts';
import type { HealthOverview, SiteAdvice } from '@holdfast/platform';
import { counted } from '../counted.ts';

/** At one severity, an infected device comes first, and then a mailbox, since it can reset every other account. */
const AREAS = ['Files', 'Email', 'Vault', 'Dark web', 'Social media'] as const;
export type Area = (typeof AREAS)[number];

export interface Recommendation {
  id: string;
  area: Area;
  severity: FindingSeverity;
  title: string;
  /** The evidence, and the next step. */
  detail: string;
  /** A path in Holdfast, or an https address. */
  link: string;
  /** The login that the user can mark as having a second factor already. */
  secondFactorOf?: string;
}

export interface ScanFinding {
  id: string;
  type: string;
  severity: FindingSeverity;
  description: string;
  recommendedAction: string;
  link: string | null;
  isResolved: boolean;
  /** The account or item that it is about. */
  subject: string;
  /** Its email address, where that is not its name. */
  address?: string | null;
}

const METHODS = new Map([
  ['u2f', 'a security key'],
  ['totp', 'an authenticator app'],
  ['custom-hardware', 'its own device'],
  ['custom-software', 'its own app'],
  ['sms', 'text messages'],
  ['call', 'phone calls'],
  ['email', 'email'],
]);

export function fromHealth({ counts, catalogue: { certain } }: HealthOverview): Recommendation[] {
  const unsure = counts.breached - certain;
  const groups: [filter: string, FindingSeverity, count: number, title: string, detail: string][] = [
    [
      'exposed',
      'critical',
      counts.exposed,
      `Change ${counted(counts.exposed, 'leaked password')}`,
      'Attackers try leaked passwords first.',
    ],
    [
      'breached',
      'high',
      certain,
      `Change ${counted(certain, 'password')} after a breach`,
      'Have I Been Pwned lists a loss of passwords at the site since yours was set.',
    ],
    [
      'reused',
      'high',
      counts.reused,
      `Stop reusing ${counted(counts.reused, 'password')}`,
      'A leak at one of those sites would open the others.',
    ],
    [
      'weak',
      'high',
      counts.weak,
      `Replace ${counted(counts.weak, 'guessable password')}`,
      'A generated one takes a click.',
    ],
    [
      'breached',
      'low',
      unsure,
      `Check the age of ${counted(unsure, 'password')}`,
      'Have I Been Pwned lists a breach of the site, and your vault does not know which came first.',
    ],
    [
      'old',
      'low',
      counts.old,
      `Renew ${counted(counts.old, 'old password')}`,
      'The longer a password lasts, the more leaks it has had to survive.',
    ],
  ];
  return groups
    .filter(([, , count]) => count > 0)
    .map(([filter, severity, , title, detail]) => ({
      id: `${filter} ${severity}`,
      area: 'Vault',
      severity,
      title,
      detail,
      link: `/health?filter=${filter}`,
    }));
}

export function fromSites({ plainHttp, secondFactor }: SiteAdvice): Recommendation[] {
  const plain = plainHttp.entries.map(({ id, siteName }): Recommendation => ({
    id: `http ${id}`,
    area: 'Vault',
    severity: 'medium',
    title: `Use https for ${siteName}`,
    detail:
      'Its address starts with http://, so anyone on the network could read the password. Change the address, if the site allows it.',
    link: `/vault?edit=${id}`,
  }));
  const unprotected = secondFactor.entries.map(
    ({ summary: { id, siteName }, methods, documentation }): Recommendation => {
      const best = [...METHODS].find(([method]) => methods.includes(method))?.[1];
      return {
        id: `second factor ${id}`,
        area: 'Vault',
        severity: 'low',
        title: `Turn on two-factor authentication for ${siteName}`,
        detail: `2FA Directory says that the site offers it${best ? `, with ${best}` : ''}. Your vault has no code for it.`,
        link: documentation?.startsWith('https://') ? documentation : `/vault?edit=${id}`,
        secondFactorOf: id,
      };
    },
  );
  return [...plain, ...unprotected];
}

export function fromScans(area: Area, path: string, findings: readonly ScanFinding[]): Recommendation[] {
  return findings
    .filter(({ isResolved }) => !isResolved)
    .map(({ id, type, severity, description, recommendedAction, link, subject, address }) => ({
      // Several scans can find one breach of one address, and it takes one step.
      id: type === 'data_breach' ? `${(address ?? subject).toLowerCase()} ${description}` : id,
      area,
      severity,
      title: subject,
      detail: `${description} ${recommendedAction}`,
      link: link ?? path,
    }));
}

export function fromFileAlerts(alerts: readonly Alert[]): Recommendation[] {
  return alerts
    .filter(({ type }) => ['ransomware_suspected', 'malware_found'].includes(type))
    .map(({ id, title, description, path }) => ({
      id,
      area: 'Files',
      severity: 'critical',
      title,
      detail: description,
      link: path ?? '/alerts',
    }));
}

export function rank(recommendations: readonly Recommendation[]): Recommendation[] {
  const place = ({ severity, area }: Recommendation) =>
    FINDING_SEVERITIES.indexOf(severity) * AREAS.length + AREAS.indexOf(area);
  const seen = new Set<string>();
  return recommendations.toSorted((a, b) => place(a) - place(b)).filter(({ id }) => !seen.has(id) && seen.add(id));
}
