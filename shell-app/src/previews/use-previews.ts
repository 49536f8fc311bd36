import { registryRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { useQuery } from '@tanstack/react-query';

export function usePreviews() {
  const { api } = usePlatform();
  return useQuery({ queryKey: ['previews'], queryFn: () => api(registryRoutes.listPreviews, {}), gcTime: 0 });
}
