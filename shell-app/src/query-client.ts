import { QueryClient } from '@tanstack/react-query';

// `always`, because the vault answers from this device, with or without a network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { retry: false, gcTime: 0, networkMode: 'always' },
  },
});

/** Cancels first: a read that is under way may have been answered before the change. */
export async function refetch(queryKey: string[]): Promise<void> {
  await queryClient.cancelQueries({ queryKey }, { revert: false, silent: true });
  await queryClient.invalidateQueries({ queryKey });
}
