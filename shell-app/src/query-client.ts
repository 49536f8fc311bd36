import { notifyManager, QueryClient } from '@tanstack/react-query';

export const CODE_QUERY_KEY = 'code';

// The default is a timer, which often leaves an answer for the frame after next.
notifyManager.setScheduler(queueMicrotask);

// `always`, because the vault answers from this device, with or without a network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { retry: false, gcTime: 0, networkMode: 'always' },
  },
});

/** Clears all but loaded code, which holds nothing of a vault. */
export function clearQueryCache(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== CODE_QUERY_KEY });
  queryClient.getMutationCache().clear();
}

/** Cancels first: a read that is under way may have been answered before the change. */
export async function refetch(queryKey: string[]): Promise<void> {
  await queryClient.cancelQueries({ queryKey }, { revert: false, silent: true });
  // One that was cancelled as its view closed would never be forgotten, and its next view would start from it.
  queryClient.removeQueries({ queryKey, predicate: (query) => query.getObserversCount() === 0 });
  await queryClient.invalidateQueries({ queryKey });
}

const GATHER_MS = 250;
const waiting = new Set<string>();

/** For events that come in bursts, which would otherwise cancel every read before it is answered. */
export function refetchSoon(queryKey: string[]): void {
  const name = queryKey.join();
  if (waiting.has(name)) return;
  waiting.add(name);
  setTimeout(() => {
    if (waiting.delete(name) && queryClient.isFetching({ queryKey }) > 0) refetchSoon(queryKey);
    else void queryClient.invalidateQueries({ queryKey });
  }, GATHER_MS);
}
