import { type Api, type EmailAccount, emailHealthRoutes as routes, type EmailIssue } from '@holdfast/contracts';
import { usePlatform, useScanAction, useScanQuery } from '@holdfast/platform';
import { groupIssues, isPastEvent, STILL_COUNTS_NOTE } from '@holdfast/security-core';
import { describeCheck } from './check-outcome.ts';

export interface EmailHealth {
  accounts: EmailAccount[];
  /** The most severe first, and then the newest. */
  open: EmailIssue[];
  /** Marked by the user, and still counted. */
  stillFound: EmailIssue[];
  resolved: EmailIssue[];
}

async function readHealth(api: Api): Promise<EmailHealth> {
  // Accounts first, so that a scan is never shown as done without its issues.
  const accounts = await api(routes.listEmailAccounts, {});
  return { accounts, ...groupIssues(await api(routes.listEmailIssues, {})) };
}

export const useEmailHealth = () => useScanQuery(['email-health', 'page'], readHealth);

export function useCheckAccount({ id }: EmailAccount, known: EmailIssue[]) {
  const { exposure } = usePlatform();
  const action = useScanAction('Health Check Failed', async (api, before: EmailIssue[]) => {
    const [summary] = await Promise.all([
      api(routes.checkEmailAccount, { params: { id } }),
      exposure.reportLogin('email-health', id),
    ]);
    const { accounts, open } = await readHealth(api);
    // Both calls may count the same issue, so their counts are not added.
    const fresh = open.filter((issue) => issue.accountId === id && !before.some((old) => old.id === issue.id));
    const account = accounts.find((each) => each.id === id);
    return describeCheck(account, summary, fresh.length);
  });
  return {
    isBusy: action.isBusy,
    start: () => {
      action.run(known);
    },
  };
}

export function useRemoveAccount({ id, email }: EmailAccount) {
  return useScanAction('Failed to Remove Account', async (api) => {
    await api(routes.removeEmailAccount, { params: { id } });
    return { title: 'Email Account Removed', description: `${email} is no longer monitored. Your vault is unchanged.` };
  });
}

export function useOwnDomain({ id }: EmailAccount) {
  return useScanAction('Failed to Update Account', async (api, ownsDomain: boolean) => {
    await api(routes.changeEmailAccount, { params: { id }, body: { ownsDomain } });
    return {
      title: 'Email Account Updated',
      description: `Its DNS records ${ownsDomain ? 'now count' : 'no longer count'} towards its score.`,
    };
  });
}

export function useResolveIssue({ id, type }: EmailIssue) {
  return useScanAction('Failed to Resolve Issue', async (api) => {
    await api(routes.resolveEmailIssue, { params: { id } });
    return { title: 'Issue Resolved', description: isPastEvent(type) ? 'It no longer counts.' : STILL_COUNTS_NOTE };
  });
}

export function useReopenIssue({ id }: EmailIssue) {
  return useScanAction('Failed to Reopen Issue', async (api) => {
    await api(routes.reopenEmailIssue, { params: { id } });
    return { title: 'Issue Reopened' };
  });
}
