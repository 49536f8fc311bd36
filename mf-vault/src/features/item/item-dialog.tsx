import { usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import type { ItemDetails } from '@holdfast/vault-core/items';
import { formatTime, nameOf } from '../../shared/format.ts';
import { CodeDetail } from './code-detail.tsx';
import { EntryDetail } from './entry-list.tsx';
import { ItemNotices } from './item-notices.tsx';
import { StatusBadges } from './status-badges.tsx';

interface Props {
  details: ItemDetails;
  /** Makes the handler that moves to another of the item's dialogs, or with no argument closes this one. */
  goTo: (kind?: 'edit' | 'delete' | 'history') => () => void;
}

export function ItemDialog({ details, goTo }: Props) {
  const { vault } = usePlatform();
  const { summary, entries, passwordChangedAt } = details;
  const { id } = summary;

  return (
    <Dialog title={nameOf(summary)} onClose={goTo()}>
      <StatusBadges item={summary} />
      <dl className="vault-details">
        {entries.map((entry) => {
          if (entry.key === 'siteName' || entry.key === 'temporary') return null;
          if (entry.key === 'totp') return <CodeDetail key={entry.key} id={id} />;
          // The time is in the key, so that a revealed secret hides when it may have changed.
          return (
            <EntryDetail
              key={`${entry.key} ${summary.lastUpdated}`}
              entry={entry}
              read={() => vault.readSecret(id, entry.key)}
            />
          );
        })}
      </dl>
      <ItemNotices details={details} />
      <p className="hf-muted vault-dates">
        Last updated {formatTime(summary.lastUpdated)}
        {passwordChangedAt && <span>Password changed {formatTime(passwordChangedAt)}</span>}
      </p>
      <DialogActions>
        <Button onClick={goTo('history')}>History</Button>
        {!summary.damage && !summary.deletedAt && (
          <>
            <Button onClick={goTo('delete')}>Delete</Button>
            <Button type="primary" onClick={goTo('edit')}>
              Edit
            </Button>
          </>
        )}
      </DialogActions>
    </Dialog>
  );
}
