import { MAX_EMAIL_ACCOUNTS, planAllows } from '@holdfast/contracts';
import { ADDRESS_CHECK, LOGIN_CHECKS, type ScanDefinition } from '@holdfast/scan-kit';
import { ADDRESS_CHECKS, checkAddress } from '../address/checks.ts';
import { checkDomain, DNS_CHECKS } from '../dns/checks.ts';
import type { DnsSettings } from '../settings.ts';
import type { Mailbox } from './mailbox.ts';

const CHECKS = [...Object.values(LOGIN_CHECKS), ADDRESS_CHECK, ...Object.values(ADDRESS_CHECKS), ...DNS_CHECKS];

export function scanDefinition(dnsSettings: DnsSettings): ScanDefinition<Mailbox> {
  return {
    feature: 'email-health',
    noun: 'email account',
    limit: (plan) => (planAllows(plan, 'email-health') ? MAX_EMAIL_ACCOUNTS : 0),
    alert: { kind: 'email_health', path: '/email-health' },
    checks: () => CHECKS,
    scan: async ({ data }, job) => [...checkAddress(data), ...(await checkDomain(dnsSettings, data, job))],
    addressOf: ({ data }) => data.address,
  };
}
