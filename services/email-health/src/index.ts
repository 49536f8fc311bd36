import { domainToUnicode } from 'node:url';
import {
  ApiError,
  emailHealthRoutes as routes,
  forgetScanRoutes,
  MAX_EMAIL_ACCOUNTS,
  parseMailbox,
  planAllows,
} from '@holdfast/contracts';
import {
  ADDRESS_CHECK,
  LOGIN_CHECKS,
  markTimes,
  openScans,
  type ScanTables,
  scanTables,
  addLoginRoutes,
} from '@holdfast/scan-kit';
import { findMailProvider } from '@holdfast/security-core';
import { type Caller, defineService } from '@holdfast/service-kit';
import { ADDRESS_CHECKS, checkAddress } from './address/checks.ts';
import { describeAccount, describeIssue } from './describe.ts';
import { checkDomain, DNS_CHECKS } from './dns/checks.ts';
import { dropDnsFindings } from './dns/disown.ts';
import { isPublicName } from './dns/public-name.ts';
import type { Mailbox } from './mailbox.ts';
import { checkDns, readDnsSettings } from './settings.ts';

const CHECKS = [...Object.values(LOGIN_CHECKS), ADDRESS_CHECK, ...Object.values(ADDRESS_CHECKS), ...DNS_CHECKS];
const UNLINKED = Object.values(LOGIN_CHECKS).map((check) => ({ ...check, failure: 'No vault login is linked yet.' }));
const CHANGES_PER_HOUR = 120;

export const emailHealthService = defineService<ScanTables>({
  name: 'email-health',
  migrations: { '0001-scans': scanTables('email_health'), '0002-marks': markTimes('email_health') },
  async setUp(context) {
    const { route, env, settings } = context;
    const dnsSettings = readDnsSettings(env, settings.offline);
    context.check(() => checkDns(dnsSettings));
    const scans = await openScans<Mailbox>(context, {
      feature: 'email-health',
      noun: 'email account',
      limit: (plan) => (planAllows(plan, 'email-health') ? MAX_EMAIL_ACCOUNTS : 0),
      alert: { kind: 'email_health', path: '/email-health' },
      checks: () => CHECKS,
      scan: async ({ data }, job) => [...checkAddress(data), ...(await checkDomain(dnsSettings, data, job))],
      addressOf: ({ data }) => data.address,
    });
    addLoginRoutes(context, 'email-health', scans, ({ data: { domain, provider } }) => {
      return findMailProvider(domain, provider)?.sites ?? [domain];
    });

    async function readAccount(caller: Caller, id: string) {
      const account = (await scans.list(caller)).find((each) => each.id === id);
      if (!account) throw new ApiError('not-found', 'There is no such email account.');
      return describeAccount(account);
    }

    route(routes.listEmailAccounts, async ({ caller }) => (await scans.list(caller)).map(describeAccount));
    route(routes.listEmailIssues, async ({ caller }) => (await scans.findings(caller)).map(describeIssue));
    route(routes.checkEmailAccount, (call) => scans.scanNow(call, call.params.id));

    route(routes.addEmailAccount, async (call) => {
      const { email, provider, description, ownsDomain = false } = call.body;
      const parsed = parseMailbox(email);
      if (!parsed) throw new ApiError('invalid-request');
      const { address, local, domain } = parsed;
      if (!isPublicName(domain)) {
        const message = `${domainToUnicode(domain)} is not a domain on the public internet. Check how it ends.`;
        throw new ApiError('invalid-request', message, { field: 'email' });
      }
      const data = { address, domain, provider, description: description?.length ? description : null, ownsDomain };
      const label = `${local}@${domainToUnicode(domain)}`;
      const id = await scans.add(call, { key: address, label, data }, async ({ record, queueScan }) => {
        await record([...UNLINKED, ...checkAddress(data)]);
        await queueScan(call);
      });
      return readAccount(call.caller, id);
    });

    route(routes.changeEmailAccount, async (call) => {
      const { caller, params } = call;
      const { ownsDomain } = call.body;
      // Each change starts a scan.
      await scans.limiter.spend({ name: `change account ${caller.userId}`, max: CHANGES_PER_HOUR, minutes: 60 });
      await scans.change(caller.userId, params.id, async (change) => {
        if (change.subject.data.ownsDomain === ownsDomain) return;
        const data = { ...change.subject.data, ownsDomain };
        await change.setData(data);
        if (!ownsDomain) await dropDnsFindings(change);
        await change.queueScan(call);
      });
      return readAccount(caller, params.id);
    });

    route(routes.removeEmailAccount, async ({ caller, params }) => {
      await scans.remove(caller.userId, params.id);
      return { success: true as const };
    });

    route(forgetScanRoutes.forgetEmailHealth, ({ caller }) => scans.removeAll(caller.userId));

    route(routes.resolveEmailIssue, async ({ caller, params }) => {
      await scans.resolve(caller.userId, params.id);
      return { success: true as const };
    });

    route(routes.reopenEmailIssue, async ({ caller, params }) => {
      await scans.reopen(caller.userId, params.id);
      return { success: true as const };
    });
  },
});
