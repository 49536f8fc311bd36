import { errorMessage, UpgradeButton, usePlatform, useItemsQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { type Difference, entriesIn, type OpenItem } from '@holdfast/vault-core/items';
import { useMemo, useState } from 'react';
import { nameOf } from '../../shared/format.ts';
import { EntryDetail } from '../item/entry-list.tsx';
import { useNeedsPlan, useVaults } from '../vaults/use-vaults.ts';
import { Contributions } from './contributions.tsx';
import { useUndoableRestore } from './use-undoable-restore.ts';
import { VersionSection } from './version-section.tsx';
import { compareVersions } from './versions.ts';

const STEP = 20;

interface Props {
  id: string;
  onClose: () => void;
}

function Versions({ id, onClose, current, history }: Props & { current: OpenItem; history: OpenItem[] }) {
  const { items } = usePlatform();
  const name = nameOf({ ...current.item, isReadable: true });
  const restore = useUndoableRestore(id, name);
  const [shown, setShown] = useState(STEP);
  const versions = useMemo(() => compareVersions(current.item, history), [current, history]);
  const vault = useVaults()?.find((each) => each.id === current.vaultId);
  const needsPlan = useNeedsPlan()(vault);
  const temporary = entriesIn(current.item).find(({ key }) => key === 'temporary');

  const restoreFrom = (version: string) => (differences: Difference[]) => {
    // Only what was shown, so that a change that arrives in this moment stays.
    const keys = differences.map(({ key }) => key);
    const what = differences.length === 1 && differences[0]?.other ? differences[0].label : 'Version';
    restore({ title: `${what} Restored`, keys, save: () => items.restoreFields(id, version, keys) }, onClose);
  };

  return (
    <Dialog title={`History of ${name}`} onClose={onClose}>
      {temporary && (
        <dl className="vault-details">
          <EntryDetail key={current.version} itemId={id} entry={temporary} />
        </dl>
      )}
      {vault?.isShared && <Contributions current={current} history={history} limit={shown} />}
      {versions.length === 0 && <p className="hf-muted">This item has no earlier versions.</p>}
      {versions.length > 0 && vault?.canEdit && needsPlan && (
        <Notice action={<UpgradeButton plan="premium" />}>Restoring needs a plan.</Notice>
      )}
      {versions.slice(0, shown).map((version) => (
        // The current version is in the key, so that a revealed secret hides when it may have changed.
        <VersionSection
          key={`${version.version} ${current.version}`}
          itemId={id}
          version={version}
          onRestore={vault?.canEdit && !needsPlan ? restoreFrom(version.version) : undefined}
        />
      ))}
      <DialogActions>
        {(vault?.isShared ? history.length + 1 : versions.length) > shown && (
          <Button
            data-repeats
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

export function HistoryDialog({ id, onClose }: Props) {
  const { data, error } = useItemsQuery(['versions', id], (items) => Promise.all([items.open(id), items.history(id)]));
  if (error)
    return (
      <Dialog title="History" onClose={onClose}>
        <Notice tone="danger">{errorMessage(error, 'The history could not be read. Please try again.')}</Notice>
      </Dialog>
    );
  return data && <Versions id={id} onClose={onClose} current={data[0]} history={data[1]} />;
}
