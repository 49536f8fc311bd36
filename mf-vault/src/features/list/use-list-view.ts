import { useNavigate, useSearchParams } from '@holdfast/ui/router';
import type { ItemFilter } from '@holdfast/vault-core/items';
import { ALL_ITEMS, FAVORITES, isTagSubset, type Subset, TYPE_SUBSETS } from './subsets.ts';
import { useTagSubsets } from './use-tag-subsets.ts';

export type Sort = NonNullable<ItemFilter['sort']>;
export type ListView = ReturnType<typeof useListView>;

const KEPT_SORTS: Sort[] = ['name', 'strength', 'updated'];

/** No item has an empty tag, so this lists none. */
const removedTag = (id: string): Subset => ({ id, label: '(no longer used)', filter: { tag: '' } });

/** Which items the vault lists, and in what order, from `?show=` and `?sort=`. */
export function useListView(isSearching: boolean) {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const tags = useTagSubsets();
  const shown = query.get('show') ?? '';
  const subsets = [ALL_ITEMS, FAVORITES, ...TYPE_SUBSETS, ...(tags ?? [])];
  if (isTagSubset(shown) && tags?.every(({ id }) => id !== shown)) subsets.push(removedTag(shown));
  const defaultSort: Sort = isSearching ? 'match' : 'name';

  function go(next: { show?: string; sort?: string; view?: string }, replace: boolean) {
    const all = { show: shown, sort: query.get('sort') ?? '', ...next };
    const search = new URLSearchParams(Object.entries(all).filter(([, value]) => value));
    void navigate({ pathname: '/vault', search: search.toString() }, { replace });
  }

  return {
    subsets,
    /** Undefined while a tag's id is being looked up. */
    subset: subsets.find(({ id }) => id === shown) ?? (isTagSubset(shown) ? undefined : ALL_ITEMS),
    sort: KEPT_SORTS.find((sort) => sort === query.get('sort')) ?? defaultSort,
    setSubset: (id: string) => {
      go({ show: id }, false);
    },
    setSort: (sort: Sort) => {
      go({ sort: sort === defaultSort ? '' : sort, view: query.get('view') ?? '' }, true);
    },
  };
}
