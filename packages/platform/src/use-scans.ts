import { type Api, darkWebRoutes } from '@holdfast/contracts';
import { normalizeIdentifier } from '@holdfast/security-core';
import { hashKey, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { ActionCallbacks } from './action.ts';
import { usePlatform } from './hooks.ts';
import type { Toast } from './platform.ts';
import { useAction } from './use-action.ts';

/** The shell fetches these queries again whenever a scan service says that something has changed. */
export const SCANS_QUERY_KEY = 'scans';

export function useScanQuery<Result>(
  key: readonly unknown[],
  read: (api: Api) => Promise<Result>,
  { enabled = true } = {},
) {
  const { api, user } = usePlatform();
  return useQuery<Result>({
    queryKey: [SCANS_QUERY_KEY, user.subscriptionPlan, ...key],
    queryFn: () => read(api),
    enabled,
    // A change of plan leaves the last answer on screen until the next, so that an open form outlasts an upgrade.
    placeholderData: (last, query) =>
      enabled && query && hashKey(query.queryKey.slice(2)) === hashKey(key) ? last : undefined,
  });
}

/** Call it after a change, so that the screen does not have to wait for the server's event. */
export function useRefreshScans(): () => Promise<void> {
  const queries = useQueryClient();
  return () => queries.invalidateQueries({ queryKey: [SCANS_QUERY_KEY] });
}

/**
 * `useAction` for a change to what `useScanQuery` reads. It is busy until those queries are fresh, and then shows the
 * toast that `work` resolved to, or the error under `errorTitle`. `input` is that of the latest run.
 */
export function useScanAction<Input = void>(
  errorTitle: string,
  work: (api: Api, input: Input) => Promise<Toast | null>,
  fallback?: string,
) {
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  const { run, ...state } = useAction({ fallback, errorToast: { title: errorTitle } });
  const [input, setInput] = useState<Input>();

  async function perform(next: Input): Promise<void> {
    setInput(next);
    const outcome = await work(api, next).finally(refresh);
    if (outcome) toast(outcome);
  }

  return {
    ...state,
    input,
    run: (next: Input, callbacks?: ActionCallbacks) => void run(() => perform(next), callbacks),
  };
}

/** While an address waits for its owner's confirmation, this gives the function that sends a new link. */
export function useResendLink(address: string | null): (() => void) | undefined {
  const { api, toast } = usePlatform();
  const { run } = useAction({ fallback: 'No link was sent.', errorToast: { title: 'Error' } });
  const { data } = useScanQuery(['unconfirmed'], () => api(darkWebRoutes.listUnconfirmed, {}), {
    enabled: address !== null,
  });
  if (address === null || !data?.includes(normalizeIdentifier('email', address) ?? '')) return undefined;
  return () =>
    void run(async () => {
      await api(darkWebRoutes.resendConfirmation, { body: { address } });
      toast({ title: 'New Link Requested', description: `Look for it at ${address}. Older links no longer work.` });
    });
}
