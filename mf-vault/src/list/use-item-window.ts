import { useVaultQuery } from '@holdfast/platform';
import type { ItemFilter } from '@holdfast/vault-core/items';
import { useState } from 'react';

const STEP = 100;

/** The rows around the ones on screen. The worker keeps the rest, so the size of a vault costs the page nothing. */
export function useItemWindow(filter: ItemFilter) {
  const [block, setBlock] = useState(0);
  const offset = Math.max(0, block - 1) * STEP;
  const { data: page } = useVaultQuery(['list', filter, offset], (vault) => vault.list(filter, offset, 3 * STEP), {
    keepPrevious: true,
  });
  return {
    page,
    showFrom: (index: number) => {
      setBlock(Math.floor(index / STEP));
    },
  };
}
