import { HEALTH_QUERY_KEY, usePlatform, useVaultQuery, useWatched } from '@holdfast/platform';

/** Undefined until the vault has arrived, so that no count is shown as zero before it is known. */
export function useOverview() {
  const { health, syncStatus } = usePlatform();
  const { loaded } = useWatched(syncStatus);
  const { data } = useVaultQuery([HEALTH_QUERY_KEY, 'overview'], () => health.overview());
  return loaded ? data : undefined;
}
