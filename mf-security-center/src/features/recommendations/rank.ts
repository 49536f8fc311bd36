import { bySeverity, type FindingSeverity } from '@holdfast/contracts';

/** At one severity, an infected device comes first, and then a mailbox, since it can reset every other account. */
const AREAS = ['Files', 'Email', 'Vault', 'Dark web', 'Social media'] as const;
export type Area = (typeof AREAS)[number];

export interface Recommendation {
  /** The same for one problem, whichever scan finds it. */
  id: string;
  area: Area;
  severity: FindingSeverity;
  title: string;
  /** The evidence, and the next step. */
  detail: string;
  /** The path in Holdfast of the very thing that it is about. */
  link: string;
  /** The https address of the site's own page for putting it right. */
  siteLink?: string;
  /** Its user has marked it as resolved, though its check still finds it. */
  isMarked?: boolean;
  /** What is wrong with which login, where a scan found that. */
  password?: { type: string; vaultId: string };
  /** The login that the user can mark as having a second factor already. */
  secondFactorOf?: string;
}

export function rank(recommendations: readonly Recommendation[]): Recommendation[] {
  const seen = new Set<string>();
  return recommendations
    .toSorted((a, b) => bySeverity(a.severity, b.severity) || AREAS.indexOf(a.area) - AREAS.indexOf(b.area))
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}
