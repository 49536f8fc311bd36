import { domainToUnicode } from 'node:url';
import { ApiError, emailHealthRoutes as routes, forgetScanRoutes, parseMailbox } from '@holdfast/contracts';
import { addLoginRoutes, LOGIN_CHECKS } from '@holdfast/scan-kit';
import { findMailProvider } from '@holdfast/security-core';
import type { Caller } from '@holdfast/service-kit';
import { describeAccount } from '../accounts/describe.ts';
import { checkAddress } from '../address/checks.ts';
import type { EmailHealthContext } from '../context.ts';
import { dropDnsFindings } from '../dns/drop-findings.ts';
import { isPublicName } from '../dns/public-name.ts';

const UNLINKED = Object.values(LOGIN_CHECKS).map((check) => ({ ...check, failure: 'No vault login is linked yet.' }));
const CHANGES_PER_HOUR = 120;

export function addAccountRoutes(context: EmailHealthContext): void {
  const { route, scans } = context;

  async function readAccount(caller: Caller, id: string) {
    const account = (await scans.list(caller)).find((each) => each.id === id);
    if (!account) throw new ApiError('not-found', 'There is no such email account.');
    return describeAccount(account);
  }

  addLoginRoutes(context, 'email-health', scans, ({ data: { domain, provider } }) => {
    return findMailProvider(domain, provider)?.sites ?? [domain];
  });

  route(routes.listEmailAccounts, async ({ caller }) => (await scans.list(caller)).map(describeAccount));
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
}
