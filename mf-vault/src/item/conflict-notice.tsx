import { usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import type { Item } from '@holdfast/vault-core/items';
import { Detail, SecretDetail } from './detail.tsx';

const LABELS = new Map([
  ['siteName', 'site name'],
  ['urls', 'site URL'],
]);
const labelOf = (field: string) => LABELS.get(field) ?? field;

function textOf(item: Item, field: string): string {
  if (field === 'urls') return (item.urls ?? []).map(({ url }) => url).join('\n');
  const value: unknown = item[field as keyof Item] ?? '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Shows the values that gave way when two devices changed the same field. */
export function ConflictNotice({ id, conflicts }: { id: string; conflicts: NonNullable<Item['conflicts']> }) {
  const { vault } = usePlatform();
  const { data: history = [] } = useVaultQuery(['history', id], (items) => items.history(id));
  const others = conflicts.flatMap(({ id: version, fields }) => {
    const item = history.find((entry) => entry.version === version)?.item;
    return item ? fields.map((field) => ({ key: version + field, field, text: textOf(item, field) })) : [];
  });

  async function dismiss() {
    await vault.edit(await vault.open(id), { conflicts: [] });
  }

  return (
    <>
      <Notice title="Changed on two devices at once" action={<Button onClick={() => void dismiss()}>Dismiss</Button>}>
        One value was kept in the item. The other is in its history, and shown here.
      </Notice>
      <dl className="vault-details">
        {others.map(({ key, field, text }) =>
          ['siteName', 'urls', 'username', 'notes', 'tags'].includes(field) ? (
            <Detail key={key} label={`Other ${labelOf(field)}`}>
              {text}
            </Detail>
          ) : (
            <SecretDetail key={key} label={`Other ${labelOf(field)}`} read={() => Promise.resolve(text)} />
          ),
        )}
      </dl>
    </>
  );
}
