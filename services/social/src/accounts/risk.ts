import { riskLevelOf, SEVERITIES, type SocialAccount } from '@holdfast/contracts';
import type { Finding } from '@holdfast/scan-kit';

/** A check that fails leaves its findings counted, so it cannot lower this. A partly checked account is never low. */
export function riskOf(findings: Finding[], isPartial: boolean): SocialAccount['riskLevel'] {
  const levels = findings.filter(({ isCounted }) => isCounted).map(({ severity }) => riskLevelOf(severity));
  const worst = SEVERITIES.find((level) => levels.includes(level)) ?? 'low';
  return worst === 'low' && isPartial ? 'unknown' : worst;
}
