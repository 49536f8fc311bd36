import { alertRoutes } from '@holdfast/contracts';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { usePlatform } from './hooks.ts';

/** The shell fetches this query again whenever the server says that alerts have changed. */
export const ALERTS_QUERY_KEY = 'alerts';

export function useAlerts() {
  const { api } = usePlatform();
  return useQuery({ queryKey: [ALERTS_QUERY_KEY], queryFn: () => api(alertRoutes.listAlerts, {}) });
}

export function useDismissAlert() {
  const { api, toast } = usePlatform();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (id: string) => api(alertRoutes.dismissAlert, { params: { id } }),
    async onSuccess() {
      toast({ title: 'Alert dismissed' });
      await queries.invalidateQueries({ queryKey: [ALERTS_QUERY_KEY] });
    },
    onError() {
      toast({ title: 'Error', description: 'Failed to dismiss alert. Please try again.', destructive: true });
    },
  });
}
