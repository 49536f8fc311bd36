import { useVaultQuery } from '@holdfast/platform';
import { useCallback, useState } from 'react';

export interface Listing<Row> {
  offset: number;
  total: number;
  items: Row[];
}

/** The rows around the ones on screen. The worker keeps the rest, so the size of a vault costs the page nothing. */
export function useWindow<Page extends Listing<unknown>>(
  key: readonly unknown[],
  step: number,
  read: (offset: number, limit: number) => Promise<Page>,
) {
  const [block, setBlock] = useState(0);
  const offset = Math.max(0, block - 1) * step;
  const { data: page } = useVaultQuery([...key, offset], () => read(offset, 3 * step), { keepPrevious: true });
  const showFrom = useCallback(
    (index: number) => {
      setBlock(Math.floor(index / step));
    },
    [step],
  );
  return { page, showFrom };
}
