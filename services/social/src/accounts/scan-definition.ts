import { MAX_SOCIAL_ACCOUNTS } from '@holdfast/contracts';
import type { ScanDefinition } from '@holdfast/scan-kit';
import type { Profile } from '../tables.ts';
import { scanChecks } from './checks.ts';

export const SCAN_DEFINITION: ScanDefinition<Profile> = {
  feature: 'social',
  noun: 'social media account',
  limit: () => MAX_SOCIAL_ACCOUNTS,
  alert: { kind: 'social_media', path: '/social-media' },
  checks: scanChecks,
  addressOf: ({ data }) => data.email,
  // No platform shows security settings to an outsider, so the address is all that a server can check.
  scan({ data }, job) {
    if (data.email) job.progress('Looking for its address in breaches', 0, 0);
    return Promise.resolve([]);
  },
};
