import { type Platform, useItemsQuery, usePlatform } from '@holdfast/platform';
import type { ItemSummary, VaultMark } from '@holdfast/vault-core/items';

export type ListedVault = Awaited<ReturnType<Platform['items']['vaults']>>[number];

/** The user's own comes first. Undefined until the worker has answered. */
export function useVaults(): ListedVault[] | undefined {
  const { data, isError } = useItemsQuery(['vaults'], (items) => items.vaults());
  return data ?? (isError ? [] : undefined);
}

/** The vaults that these items are in. Undefined until the worker has answered. */
export const useVaultsOf = (ids: string[]) =>
  useItemsQuery(['vaults-of', ids], (items) => items.vaultsOf(ids), { keepPrevious: true }).data;

/** Whether saving to this vault waits for an upgrade. In a shared one, only the member's role counts. */
export function useNeedsPlan(): (vault: VaultMark | undefined) => boolean {
  const { can } = usePlatform();
  return (vault) => !vault?.isShared && !can('edit');
}

export const isViewOnly = ({ vault }: Pick<ItemSummary, 'vault'>): boolean => vault?.canEdit === false;
export const isWritable = (item: ItemSummary): boolean => item.damage === null && !isViewOnly(item);
export const isOwn = ({ vault }: Pick<ItemSummary, 'vault'>): boolean => vault?.isOwn ?? true;
