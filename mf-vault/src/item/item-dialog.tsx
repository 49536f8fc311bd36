import { usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { type ItemDetails, webAddress } from '@holdfast/vault-core/items';
import { formatTime, nameOf } from '../format.ts';
import { ConflictNotice } from './conflict-notice.tsx';
import { Detail, SecretDetail } from './detail.tsx';
import { StatusBadges } from './status-badges.tsx';
import { useCopy } from './use-copy.ts';

interface Props {
  details: ItemDetails;
  onEdit: () => void;
  onDelete: () => void;
  onClose: () => void;
}

function Address({ url }: { url: string }) {
  const href = webAddress(url);
  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {url}
    </a>
  ) : (
    url
  );
}

export function ItemDialog({ details, onEdit, onDelete, onClose }: Props) {
  const { vault } = usePlatform();
  const { copyAs, copyPassword } = useCopy();
  const { summary, urls, notes, conflicts, passwordChangedAt } = details;
  const { id, username } = summary;

  return (
    <Dialog title={nameOf(summary)} onClose={onClose}>
      <StatusBadges item={summary} />
      {summary.damage && (
        <Notice tone="warning">
          The server’s copy of this item does not open. This is the last good copy that this device had.
        </Notice>
      )}
      {summary.isCompromised && (
        <Notice tone="danger">
          This is one of the most common leaked passwords. Change it on the site, then here.
        </Notice>
      )}
      <dl className="vault-details">
        {username && (
          <Detail
            label="Username"
            onCopy={() => {
              copyAs('Username', username);
            }}
          >
            {username}
          </Detail>
        )}
        {summary.hasPassword && (
          <SecretDetail
            key={summary.lastUpdated}
            label="Password"
            read={() => vault.readPassword(id)}
            onCopy={() => {
              copyPassword(id);
            }}
          />
        )}
        {urls.map(({ id: key, url }) => (
          <Detail key={key} label="Site URL">
            <Address url={url} />
          </Detail>
        ))}
        {notes && <Detail label="Notes">{notes}</Detail>}
      </dl>
      {conflicts.length > 0 && <ConflictNotice id={id} conflicts={conflicts} />}
      <p className="hf-muted vault-dates">
        Last updated {formatTime(summary.lastUpdated)}
        {passwordChangedAt && <span>Password changed {formatTime(passwordChangedAt)}</span>}
      </p>
      {!summary.damage && (
        <DialogActions>
          <Button onClick={onDelete}>Delete</Button>
          <Button type="primary" onClick={onEdit}>
            Edit
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}
