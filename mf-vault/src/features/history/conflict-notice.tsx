import { planNeededFor } from '@holdfast/contracts';
import { UpgradeButton, useAction, usePlatform, useItemsQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { type Conflict, conflictsIn, type ItemSummary } from '@holdfast/vault-core/items';
import { QUICK_EDIT } from '../../shared/edit-options.ts';
import { nameOf } from '../../shared/format.ts';
import { isViewOnly, isWritable, useNeedsPlan } from '../vaults/use-vaults.ts';
import { ComparedValue } from './compared-value.tsx';
import { useUndoableRestore } from './use-undoable-restore.ts';

/** The entries that two devices changed at once, each with both values to choose from. */
export function ConflictNotice({ item }: { item: ItemSummary }) {
  const { id } = item;
  const { items } = usePlatform();
  const needsPlan = useNeedsPlan()(item.vault);
  const { run } = useAction(QUICK_EDIT);
  const restore = useUndoableRestore(id, nameOf(item));
  const { data: conflicts, isPending } = useItemsQuery(['conflicts', id], async () => {
    const [current, history] = await Promise.all([items.open(id), items.history(id)]);
    return conflictsIn(current.item, history);
  });
  if (isPending) return null;

  const canChoose = !needsPlan && isWritable(item);
  const keep = (key: string) => () => void run(() => items.settleConflict(id, key));
  const take =
    ({ key, label, version }: Conflict) =>
    () => {
      restore({ title: `${label} Changed`, keys: [key], save: () => items.settleConflict(id, key, version) });
    };
  const count = conflicts?.length ?? 0;
  const keepAll = (count !== 1 || !canChoose) && isWritable(item) && (
    <Button onClick={() => void run(() => items.update(id, { conflicts: [] }))}>
      {count > 1 ? 'Keep all as they are' : 'Dismiss'}
    </Button>
  );

  return (
    <div className="history-conflict">
      <Notice title="Changed on two devices at once" action={keepAll}>
        {count > 0 && !isViewOnly(item)
          ? 'Choose which is right. The other stays in History.'
          : 'See History for what each device saved.'}
      </Notice>
      {count > 0 && !isViewOnly(item) && needsPlan && (
        <Notice action={<UpgradeButton plan={planNeededFor('edit')} />}>Choosing needs a plan.</Notice>
      )}
      {conflicts?.map((conflict) => (
        <div
          key={`${conflict.key} ${conflict.version} ${item.lastUpdated}`}
          className="history-pair"
          role="group"
          aria-label={conflict.label}
        >
          <ComparedValue itemId={id} difference={conflict} side="now" adjective="Kept">
            {canChoose && <Button onClick={keep(conflict.key)}>Keep this one</Button>}
          </ComparedValue>
          <ComparedValue itemId={id} difference={conflict} side="other" adjective="Other">
            {canChoose && <Button onClick={take(conflict)}>Use this one</Button>}
          </ComparedValue>
        </div>
      ))}
    </div>
  );
}
