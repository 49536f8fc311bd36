import { type Api, type EmailAccount, emailHealthRoutes as routes, type EmailIssue } from '@holdfast/contracts';
import { sentenceFor, usePlatform, useRefreshScans, useScanQuery } from '@holdfast/platform';
import { useMutation } from '@tanstack/react-query';
import { counted, latestFirst } from './health.ts';

export interface EmailHealth {
  accounts: EmailAccount[];
  /** The most severe first, and then the newest. */
  active: EmailIssue[];
  resolved: EmailIssue[];
}

async function readHealth(api: Api): Promise<EmailHealth> {
  // Accounts first, so that a scan is never shown as done without its issues.
  const accounts = await api(routes.listEmailAccounts, {});
  const issues = await api(routes.listEmailIssues, {});
  const resolved = issues.filter(({ isResolved }) => isResolved);
  return {
    accounts,
    active: issues.filter(({ isResolved }) => !isResolved),
    resolved: latestFirst(resolved, 'resolvedAt'),
  };
}

export const useEmailHealth = () => useScanQuery(['email-health', 'page'], readHealth);

/** A change that ends in a toast either way. `run` resolves to the one for success. */
export function useAction<Input = void>(
  failure: string,
  run: (input: Input) => Promise<{ title: string; description?: string }>,
) {
  const { toast } = usePlatform();
  const refresh = useRefreshScans();
  return useMutation({
    mutationFn: run,
    onSuccess: (success) => {
      toast(success);
    },
    onError: (error) => {
      toast({ title: failure, description: sentenceFor(error, 'Please try again.'), destructive: true });
    },
    onSettled: refresh,
  });
}

export function useCheckAccount({ id }: EmailAccount, known: EmailIssue[]) {
  const { api, exposure } = usePlatform();
  const action = useAction('Health Check Failed', async (before: EmailIssue[]) => {
    const [{ finished }] = await Promise.all([
      api(routes.checkEmailAccount, { params: { id } }),
      exposure.reportLogin('email-health', id),
    ]);
    const { accounts, active } = await readHealth(api);
    const score = accounts.find((account) => account.id === id)?.score;
    if (!finished || !score) return { title: 'Health Check Started', description: 'Its results will appear here.' };
    // Both calls may count the same issue, so their counts are not added.
    const fresh = active.filter((issue) => issue.accountId === id && !before.some((old) => old.id === issue.id));
    return {
      title: 'Health Check Complete',
      description: `${score.checksRun} of ${score.checksTotal} checks ran, and found ${counted(fresh.length, 'new issue')}.`,
    };
  });
  return {
    isPending: action.isPending,
    start: () => {
      action.mutate(known);
    },
  };
}

export function useRemoveAccount({ id, email }: EmailAccount) {
  const { api } = usePlatform();
  return useAction('Failed to Remove Account', async () => {
    await api(routes.removeEmailAccount, { params: { id } });
    return { title: 'Email Account Removed', description: `${email} is no longer monitored. Your vault is unchanged.` };
  });
}

export function useOwnDomain({ id }: EmailAccount) {
  const { api } = usePlatform();
  return useAction('Failed to Update Account', async (ownsDomain: boolean) => {
    await api(routes.changeEmailAccount, { params: { id }, body: { ownsDomain } });
    return {
      title: 'Email Account Updated',
      description: `Its DNS records ${ownsDomain ? 'now count' : 'no longer count'} towards its score.`,
    };
  });
}

export function useResolveIssue({ id }: EmailIssue) {
  const { api } = usePlatform();
  return useAction('Failed to Resolve Issue', async () => {
    await api(routes.resolveEmailIssue, { params: { id } });
    return { title: 'Issue Resolved' };
  });
}
