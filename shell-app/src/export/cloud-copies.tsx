import { BACKUP_LIMITS, backupRoutes, type Destination } from '@holdfast/contracts';
import { errorMessage, usePlatform } from '@holdfast/platform';
import { Loading, Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatTime } from '../dates.ts';
import { useDestinations } from '../remotes/use-destinations.ts';

const SHOWN = 3;

function DestinationLink({
  to,
  id,
  onClick,
  children,
}: {
  to: Destination;
  id?: string;
  onClick: () => void;
  children: ReactNode;
}) {
  const address = useDestinations()(to, id);
  return (
    address && (
      <Link to={address} onClick={onClick}>
        {children}
      </Link>
    )
  );
}

/** Where cloud exports are kept, and the latest of them. `onLeave` closes the dialog behind a link. */
export function CloudCopies({ isExplained = false, onLeave }: { isExplained?: boolean; onLeave: () => void }) {
  const { api } = usePlatform();
  const { data, error } = useQuery({
    queryKey: ['cloud-exports', isExplained],
    queryFn: () => Promise.all([api(backupRoutes.getBackupStorage, {}), api(backupRoutes.listBackups, {})]),
    gcTime: 0,
  });
  if (error) return <Notice tone="danger">{errorMessage(error, 'Your cloud exports could not be loaded.')}</Notice>;
  if (!data) return <Loading label="Loading your cloud exports…" />;
  const [storage, snapshots] = data;
  const copies = snapshots.filter(({ reason, status }) => reason === 'export' && status === 'completed');
  return (
    <>
      {isExplained && (
        <p className="hf-muted">
          An encrypted copy of your vault is kept in {storage.name} until you delete it, which nobody can for{' '}
          {BACKUP_LIMITS.lockDays} days. A downloaded copy opens with your recovery key.
        </p>
      )}
      {copies.slice(0, SHOWN).map(({ id, backupDate }) => (
        <div key={id} className="hf-heading" role="group" aria-label={`Cloud export of ${formatTime(backupDate)}`}>
          <span>{formatTime(backupDate)}</span>
          <span className="hf-row">
            <a href={backupRoutes.downloadBackup.path.replace(':id', id)} download>
              Download
            </a>
            <DestinationLink to="restoreCloudExport" id={id} onClick={onLeave}>
              Restore
            </DestinationLink>
          </span>
        </div>
      ))}
      {copies.length > SHOWN && (
        <DestinationLink to="cloudExports" onClick={onLeave}>
          See all {copies.length}
        </DestinationLink>
      )}
    </>
  );
}
