const VAULT = '/vault';
const LISTS = [VAULT, `${VAULT}/trash`];

interface Screen {
  /** Whether an open item is beside the list, and not in its place. */
  hasPane: boolean;
  hasHealth: boolean;
}

/** Where a search must go to show its results, or undefined if they show at this address. */
export function resultsAddress(
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
  { hasPane, hasHealth }: Screen,
): string | undefined {
  const query = new URLSearchParams(search);
  if (pathname === '/health' && hasHealth && !query.has('fix')) return undefined;
  if (!LISTS.includes(pathname)) return VAULT;
  if (hasPane || !query.has('view')) return undefined;
  query.delete('view');
  return [pathname, query.toString()].filter(Boolean).join('?');
}
