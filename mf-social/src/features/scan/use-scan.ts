import { type ScanState, type SocialAccount, socialRoutes } from '@holdfast/contracts';
import { errorMessage, usePlatform, useRefreshScans } from '@holdfast/platform';
import { useState } from 'react';
import { describeOutcome } from './scan-outcome.ts';

const running = (step: string): ScanState => ({ state: 'running', step, done: 0, total: 0, nextAt: null });

/** A scan has two steps: this browser checks each login, and then the server looks up each address. */
export function useScan() {
  const { api, exposure, toast } = usePlatform();
  const refresh = useRefreshScans();
  const [progress, setProgress] = useState<Partial<Record<string, ScanState>>>({});

  function show(id: string, step?: string): void {
    setProgress((before) => ({ ...before, [id]: step ? running(step) : undefined }));
  }

  async function checkLogin({ id, vaultId, email }: SocialAccount): Promise<number> {
    if (vaultId) show(id, 'Checking its password');
    const newIssues = vaultId ? await exposure.reportLogin('social', id) : 0;
    show(id, email ? 'Looking for its address in breaches' : 'Scanning');
    return newIssues;
  }

  async function run(accounts: SocialAccount[], only?: string) {
    // One after the other, or the server's count would include the browser's findings again.
    const loginResults = await Promise.allSettled(accounts.map(checkLogin));
    const summary = await (only
      ? api(socialRoutes.scanSocialAccount, { params: { id: only } })
      : api(socialRoutes.scanSocialAccounts, {}));
    let total = summary.newIssues;
    for (const each of loginResults) {
      if (each.status === 'rejected') throw each.reason;
      total += each.value;
    }
    const after = (await api(socialRoutes.listSocialAccounts, {})).filter(({ id }) => !only || id === only);
    return describeOutcome({ ...summary, accounts: after, isAll: !only, newIssues: total });
  }

  async function scan(accounts: SocialAccount[], only?: string): Promise<void> {
    const outcome = await run(accounts, only).catch((error: unknown) => {
      const failure = `Failed to scan ${only ? 'the account' : 'your accounts'} for security issues`;
      const cause = errorMessage(error, '');
      return { title: 'Scan Failed', description: cause ? `${failure}. ${cause}` : failure, destructive: true };
    });
    await refresh();
    for (const { id } of accounts) show(id);
    toast(outcome);
  }

  return {
    progress,
    isBusy: Object.values(progress).some(Boolean),
    scanOne: (account: SocialAccount) => void scan([account], account.id),
    scanAll: (accounts: SocialAccount[]) => void scan(accounts),
  };
}
