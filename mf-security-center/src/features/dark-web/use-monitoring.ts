import { type Api, darkWebRoutes } from '@holdfast/contracts';
import { useScanQuery } from '@holdfast/platform';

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
