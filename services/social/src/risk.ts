import {
  archiveCheckName,
  type Check,
  type FindingSeverity,
  heldBackReason,
  SEVERITIES,
  type Severity,
  type SocialAccount,
} from '@holdfast/contracts';
import { ADDRESS_CHECK, type Finding, LOGIN_CHECKS } from '@holdfast/scan-kit';

/** Checks that bear on who can get in. A private profile, say, is not enough to call an account's risk low. */
const OF_SUBSTANCE = [
  LOGIN_CHECKS.strength.name,
  ADDRESS_CHECK.name,
  archiveCheckName('two-factor'),
  archiveCheckName('connected-apps'),
  archiveCheckName('sign-ins'),
];

export const toSeverity = (severity: FindingSeverity): Severity => (severity === 'critical' ? 'high' : severity);

/** A check that fails leaves its findings open, so it cannot lower this. */
export function riskOf(checks: Check[], findings: Finding[]): SocialAccount['riskLevel'] {
  const open = findings.filter(({ isResolved }) => !isResolved).map(({ severity }) => toSeverity(severity));
  const hasRun = checks.some(({ name, reason }) => reason === null && OF_SUBSTANCE.includes(name));
  return (
    SEVERITIES.find((severity) => open.includes(severity)) ?? (hasRun && !heldBackReason(checks) ? 'low' : 'unknown')
  );
}
