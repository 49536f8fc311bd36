import { type Api, darkWebRoutes, tidyIdentifier } from '@holdfast/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { sentenceFor } from './errors.ts';
import { usePlatform } from './hooks.ts';

/** The shell fetches these queries again whenever a scan service says that something has changed. */
export const SCANS_QUERY_KEY = 'scans';

export function useScanQuery<Result>(
  key: readonly unknown[],
  read: (api: Api) => Promise<Result>,
  { enabled = true } = {},
) {
  const { api, user } = usePlatform();
  return useQuery({ queryKey: [SCANS_QUERY_KEY, user.subscriptionPlan, ...key], queryFn: () => read(api), enabled });
}

/** Call it after a change, so that the screen does not have to wait for the server's word. */
export function useRefreshScans(): () => Promise<void> {
  const queries = useQueryClient();
  return () => queries.invalidateQueries({ queryKey: [SCANS_QUERY_KEY] });
}

/** While an address waits for its owner's confirmation, this gives the function that sends a new link. */
export function useResendLink(address: string | null): (() => void) | undefined {
  const { api, toast } = usePlatform();
  const { data } = useScanQuery(['unconfirmed'], () => api(darkWebRoutes.listUnconfirmed, {}), {
    enabled: address !== null,
  });
  if (address === null || !data?.includes(tidyIdentifier('email', address) ?? '')) return undefined;
  return () =>
    void api(darkWebRoutes.resendConfirmation, { body: { address } }).then(
      () => {
        toast({ title: 'New Link Requested', description: `Look for it at ${address}. Older links no longer work.` });
      },
      (error: unknown) => {
        toast({ title: 'Error', description: sentenceFor(error, 'No link was sent.'), destructive: true });
      },
    );
}
