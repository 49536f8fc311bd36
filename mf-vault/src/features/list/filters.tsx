import { Choice } from '@holdfast/ui';
import { isTagSubset } from './subsets.ts';
import type { ListView, Sort } from './use-list-view.ts';

const SORTS: [Sort, string][] = [
  ['name', 'Sort by name'],
  ['strength', 'Sort by strength'],
  ['updated', 'Sort by last updated'],
];

export function Filters({ view, isSearching }: { view: ListView; isSearching: boolean }) {
  return (
    <>
      <Choice
        label="Show"
        value={view.subset?.id ?? ''}
        options={view.subsets.map(({ id, label }) => [id, isTagSubset(id) ? `Tag: ${label}` : label])}
        onChange={view.setSubset}
      />
      <Choice
        label="Order"
        value={view.sort}
        options={isSearching ? [['match', 'Best match first'], ...SORTS] : SORTS}
        onChange={view.setSort}
      />
    </>
  );
}
