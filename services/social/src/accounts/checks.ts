import { ARCHIVE_TOPICS, type Check } from '@holdfast/contracts';
import {
  ADDRESS_CHECK,
  type CheckName,
  LOGIN_CHECKS,
  NEEDED_PASSWORD_CHECKS,
  type ScannedSubject,
  type Subject,
} from '@holdfast/scan-kit';
import { archiveCheckName } from '@holdfast/security-core';
import type { Profile } from '../tables.ts';

const NEVER_RUN = { result: null, sources: [], checkedAt: null };
const NO_LOGIN: Check = {
  ...NEVER_RUN,
  name: 'login',
  title: 'Password',
  reason: 'No login from your vault is linked to this account.',
};
const NO_ADDRESS: Check = {
  ...NEVER_RUN,
  name: 'address',
  title: ADDRESS_CHECK.title,
  reason: 'No email address is given for this account.',
};

/** What a scan of this account runs. */
export function scanChecks({ vaultId, data }: Subject<Profile>): CheckName[] {
  return [...(vaultId ? Object.values(LOGIN_CHECKS) : []), ...(data.email ? [ADDRESS_CHECK] : [])];
}

/** What Low Risk needs. An archive's checks are not among them, since some platforms' archives cannot answer them. */
export function neededChecks({ vaultId, data }: Subject<Profile>): CheckName[] {
  return [...(vaultId ? NEEDED_PASSWORD_CHECKS : [NO_LOGIN]), data.email ? ADDRESS_CHECK : NO_ADDRESS];
}

/** A missing login or address is listed as a check that did not run. */
export function listedChecks(account: ScannedSubject<Profile>): Check[] {
  const names = [...scanChecks(account).map(({ name }) => name), ...ARCHIVE_TOPICS.map(archiveCheckName)];
  return [
    ...(account.vaultId ? [] : [NO_LOGIN]),
    ...(account.data.email ? [] : [NO_ADDRESS]),
    ...names.flatMap((name) => account.checks.filter((check) => check.name === name)),
  ];
}
