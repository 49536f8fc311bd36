import { useAction, usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { differences, entriesIn, fieldOf, type OpenItem } from '@holdfast/vault-core/items';
import { useState } from 'react';
import { formatTime } from '../../shared/format.ts';
import { SAVE } from '../../shared/edit-options.ts';
import { EntryList } from './entry-list.tsx';

const STEP = 20;

/** Leaves out a version that reads the same as a later one, as after starring or trashing the item. */
function distinct(current: OpenItem, history: readonly OpenItem[]): OpenItem[] {
  const seen = new Set<string>();
  return [current, ...history]
    .filter(({ item }) => seen.size < seen.add(JSON.stringify(entriesIn(item))).size)
    .slice(1);
}

export function HistoryDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { vault, can, toast } = usePlatform();
  const { run } = useAction(SAVE);
  const [shown, setShown] = useState(STEP);
  const { data } = useVaultQuery(['versions', id], (items) => Promise.all([items.open(id), items.history(id)]));
  if (!data) return null;
  const [current, earlier] = [data[0], distinct(...data)];
  const temporary = entriesIn(current.item).filter(({ key }) => key === 'temporary');

  async function restore(version: string) {
    await vault.revert(id, version);
    toast({ title: 'Success', description: 'That version has been restored' });
    onClose();
  }

  return (
    <Dialog title={`History of ${current.item.siteName}`} onClose={onClose}>
      <EntryList entries={temporary} />
      <p className="hf-muted">
        {earlier.length > 0
          ? 'Each version shows where it differs from the item as it is now.'
          : 'This item has no earlier versions.'}
      </p>
      {earlier.slice(0, shown).map(({ version, savedAt, item }) => {
        const present = entriesIn(item).map(({ key }) => key);
        const since = entriesIn(current.item).filter(({ key }) => !present.includes(key));
        const lacking = since.filter((entry) => fieldOf(entry) !== 'passkeys');
        return (
          <section key={version} className="vault-version">
            <header className="hf-heading">
              <h3>{formatTime(savedAt)}</h3>
              {can('edit') && <Button onClick={() => void run(() => restore(version))}>Restore</Button>}
            </header>
            <EntryList entries={differences(item, current.item)} />
            {lacking.length > 0 && (
              <p className="hf-muted hf-small">Without: {lacking.map(({ label }) => label).join(', ')}</p>
            )}
            {since.length > lacking.length && (
              <p className="hf-muted hf-small">Passkeys added since then stay if you restore it.</p>
            )}
          </section>
        );
      })}
      <DialogActions>
        {earlier.length > shown && (
          <Button
            onClick={() => {
              setShown(shown + STEP);
            }}
          >
            Show older
          </Button>
        )}
        <Button onClick={onClose}>Back</Button>
      </DialogActions>
    </Dialog>
  );
}
