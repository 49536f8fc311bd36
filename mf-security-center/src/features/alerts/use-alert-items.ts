import { type Alert, useVaultQuery } from '@holdfast/platform';

/**
 * The items that alerts are about, of which the server has only ids. An id is in the map once it has been looked up,
 * whether or not it was found. There is no map if the vault cannot be read.
 */
export function useAlertItems(alerts: readonly Alert[] = []) {
  const ids = [...new Set(alerts.flatMap(({ vaultId }) => vaultId ?? []))];
  const { data, isError } = useVaultQuery(
    ['alert-items', ids],
    async (vault) => {
      const found = new Map((await vault.summaries(ids)).map((item) => [item.id, item]));
      return ids.map((id) => [id, found.get(id)] as const);
    },
    { keepPrevious: true },
  );
  return isError ? undefined : new Map(data);
}
