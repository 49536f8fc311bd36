import { ARCHIVE_TOPICS, archiveCheckName, type Check } from '@holdfast/contracts';
import { ADDRESS_CHECK, type CheckName, LOGIN_CHECKS, type Scanned, type Subject } from '@holdfast/scan-kit';
import type { Profile } from './tables.ts';

const NO_LOGIN: Check = {
  name: 'login',
  title: 'Password',
  reason: 'No login from your vault is linked to this account.',
  result: null,
  sources: [],
  checkedAt: null,
};

/** What a scan of this account runs. */
export function scanChecks({ vaultId, data }: Subject<Profile>): CheckName[] {
  return [...(vaultId ? Object.values(LOGIN_CHECKS) : []), ...(data.email ? [ADDRESS_CHECK] : [])];
}

/** Every account has a password, so an unlinked one is a gap. An address is optional, so a missing one is not. */
export function listedChecks(account: Scanned<Profile>): Check[] {
  const names = [...scanChecks(account).map(({ name }) => name), ...ARCHIVE_TOPICS.map(archiveCheckName)];
  return [
    ...(account.vaultId ? [] : [NO_LOGIN]),
    ...names.flatMap((name) => account.checks.filter((check) => check.name === name)),
  ];
}
