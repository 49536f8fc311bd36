const VAULT = '/vault';
const LISTS = [VAULT, `${VAULT}/trash`];

/** Where a search must go to show its results, or undefined if they show at this address. */
export function resultsAddress({ pathname, search }: { pathname: string; search: string }, hasPane: boolean) {
  if (!LISTS.includes(pathname)) return VAULT;
  const query = new URLSearchParams(search);
  if (hasPane || !query.has('view')) return undefined;
  query.delete('view');
  return [pathname, query.toString()].filter(Boolean).join('?');
}

export const isInVault = (pathname: string): boolean => `${pathname}/`.startsWith(`${VAULT}/`);
