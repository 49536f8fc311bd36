import { type Api, darkWebRoutes } from '@holdfast/contracts';
import { sentenceFor, type Toast, usePlatform, useRefreshScans, useScanQuery } from '@holdfast/platform';
import { useMutation } from '@tanstack/react-query';

async function readMonitoring(api: Api) {
  const [items, breaches, sources] = await Promise.all([
    api(darkWebRoutes.listMonitored, {}),
    api(darkWebRoutes.listBreaches, {}),
    api(darkWebRoutes.listBreachSources, {}),
  ]);
  return { items, breaches, sources };
}

export type Monitoring = Awaited<ReturnType<typeof readMonitoring>>;

export const useMonitoring = () => useScanQuery(['monitoring'], readMonitoring);

/** `act` resolves to the toast that tells of its outcome. It is pending until the screen shows that too. */
export function useAction<Input = void>(failureTitle: string, act: (api: Api, input: Input) => Promise<Toast>) {
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  return useMutation({
    mutationFn: (input: Input) => act(api, input).finally(refresh),
    gcTime: 0,
    onSuccess: (outcome) => {
      toast(outcome);
    },
    onError: (error) => {
      toast({ title: failureTitle, description: sentenceFor(error, 'Please try again.'), destructive: true });
    },
  });
}
