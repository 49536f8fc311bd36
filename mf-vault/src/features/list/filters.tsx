import { useVaultQuery } from '@holdfast/platform';
import { Choice } from '@holdfast/ui';
import type { ItemFilter } from '@holdfast/vault-core/items';
import { memo } from 'react';

export type View = Pick<ItemFilter, 'sort' | 'type' | 'tag' | 'favorite'>;

const SORTS = [
  ['name', 'Sort by name'],
  ['strength', 'Sort by strength'],
  ['updated', 'Sort by last updated'],
] as const;
const TYPES = { login: 'Logins', note: 'Secure notes', card: 'Cards', identity: 'Identities' };

export const Filters = memo(function Filters({ view, onChange }: { view: View; onChange: (view: View) => void }) {
  const { data: known = [] } = useVaultQuery(['tags'], (vault) => vault.tags());
  const { sort = 'name', ...shown } = view;
  // A chosen tag stays in the list after its last item has lost it.
  const tags = [...new Set([...known, ...(view.tag === undefined ? [] : [view.tag])])];
  const subsets: [View, string][] = [
    [{}, 'All items'],
    [{ favorite: true }, 'Favorites'],
    ...Object.entries(TYPES).map(([type, label]): [View, string] => [{ type }, label]),
    ...tags.map((tag): [View, string] => [{ tag }, `Tag: ${tag}`]),
  ];

  return (
    <>
      <Choice
        label="Show"
        value={JSON.stringify(shown)}
        options={subsets.map(([subset, label]) => [JSON.stringify(subset), label])}
        onChange={(subset) => {
          onChange({ ...(JSON.parse(subset) as View), sort });
        }}
      />
      <Choice
        label="Order"
        value={sort}
        options={SORTS}
        onChange={(next) => {
          onChange({ ...shown, sort: next });
        }}
      />
    </>
  );
});
