import type { SearchPage } from '@holdfast/contracts';

interface Screen {
  /** Whether an open item is beside the list, and not in its place. */
  hasPane: boolean;
  /** Those that show results. */
  pages: readonly SearchPage[];
  vault: string;
}

/** Where a search must go to show its results, or undefined if they show at this address. */
export function resultsAddress(
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
  { hasPane, pages, vault }: Screen,
): string | undefined {
  const query = new URLSearchParams(search);
  const page = pages.find(({ path }) => path === pathname);
  // Going to the vault from the vault would add to the history at each key.
  if (!page) return pathname === vault ? undefined : vault;
  const { itemParam, exceptParam } = page;
  if (exceptParam && query.has(exceptParam)) return vault;
  if (hasPane || !itemParam || !query.has(itemParam)) return undefined;
  query.delete(itemParam);
  return [pathname, query.toString()].filter(Boolean).join('?');
}
