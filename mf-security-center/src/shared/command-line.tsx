import { registryRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { useQuery } from '@tanstack/react-query';

/** The command in the form that works for this install. `isPiped` keeps npm's own lines out of its output. */
export function CommandLine({ args, isPiped = false }: { args: string; isPiped?: boolean }) {
  const { api } = usePlatform();
  const { data } = useQuery({ queryKey: ['command-form'], queryFn: () => api(registryRoutes.getConfig, {}) });
  const command = data?.isClone ? `npm run ${isPiped ? '-s ' : ''}holdfast --` : 'holdfast';
  return <code>{`${command} ${args}`}</code>;
}
