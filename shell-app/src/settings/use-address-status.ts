import { mailRoutes } from '@holdfast/contracts';
import { useQuery } from '@tanstack/react-query';
import { api } from '../api.ts';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';

const CATCH_UP_MS = 1000;

/** Undefined without an address, and until the mail service has heard of this one. */
export function useAddressStatus(email: string | null | undefined) {
  const { data } = useQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'address', email],
    queryFn: () => api(mailRoutes.getAddressStanding, {}),
    enabled: Boolean(email),
    gcTime: 0,
    refetchInterval: ({ state }) => state.status === 'success' && state.data?.address !== email && CATCH_UP_MS,
    // The link is opened in another tab or program.
    refetchOnWindowFocus: 'always',
  });
  return email && data?.address === email ? data : undefined;
}
