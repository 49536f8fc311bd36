import { useVaultQuery } from '@holdfast/platform';
import { type Subset, tagSubset } from './subsets.ts';

/** Undefined until the vault has answered. */
export function useTagSubsets(): Subset[] | undefined {
  const { data, isError } = useVaultQuery(['tag-subsets'], async (vault) => (await vault.tagIds()).map(tagSubset));
  return data ?? (isError ? [] : undefined);
}
