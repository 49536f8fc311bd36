import { backupRoutes, hasSharedSource } from '@holdfast/contracts';
import { usePlatform, useRefreshScans } from '@holdfast/platform';
import { describeSuspicion } from '@holdfast/security-core';
import { Badge, Button, Row, Rows } from '@holdfast/ui';
import { Download, Folder, KeyRound, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { detailsOf, isLocked, nameOf, statusOf, timeOf } from './describe.ts';
import type { ListedSnapshot } from './use-backups.ts';

const SHOWN = 3;

interface Props {
  onRestore: (snapshot: ListedSnapshot) => void;
}

export interface SnapshotListProps extends Props {
  snapshots: ListedSnapshot[];
}

function DeleteButton({ id, label }: { id: string; label: string }) {
  const { api, askForProof, toast } = usePlatform();
  const refresh = useRefreshScans();
  async function onProved() {
    await api(backupRoutes.deleteBackup, { params: { id } });
    toast({ title: 'Backup Deleted' });
    await refresh();
  }
  const text = 'This cannot be undone. Its space may not be freed at once.';
  return (
    <Button
      type="text"
      aria-label={`Delete ${label}`}
      icon={<Trash2 size={16} />}
      onClick={() => {
        askForProof({ title: 'Delete this backup?', text, confirmLabel: 'Delete', danger: true, onProved });
      }}
    />
  );
}

function SnapshotRow({ snapshot, onRestore }: Props & { snapshot: ListedSnapshot }) {
  const { id, backupType, status, failure, suspicion, kept, hasDamage } = snapshot;
  const label = `${nameOf(snapshot)}, ${timeOf(snapshot)}`;
  const { word, tone } = statusOf(snapshot);
  const badges = (
    <>
      <Badge tone={tone}>{word}</Badge>
      {kept === 'held' && <Badge tone="good">Last good, held</Badge>}
      {hasDamage && <Badge tone="warning">Damage found</Badge>}
    </>
  );
  const actions = (
    <>
      {status === 'completed' && (
        <>
          <Button
            aria-label={`Restore ${label}`}
            onClick={() => {
              onRestore(snapshot);
            }}
          >
            Restore
          </Button>
          <Button
            type="text"
            aria-label={`Download ${label}`}
            title="Download an encrypted copy"
            icon={<Download size={16} />}
            href={backupRoutes.downloadBackup.path.replace(':id', id)}
            download
          />
        </>
      )}
      {status !== 'in_progress' && !isLocked(snapshot) && kept !== 'held' && <DeleteButton id={id} label={label} />}
    </>
  );
  const Icon = backupType === 'vault' ? KeyRound : Folder;
  return (
    <Row title={nameOf(snapshot)} icon={<Icon size={18} />} badges={badges} actions={actions}>
      <p className="hf-muted">{detailsOf(snapshot)}</p>
      {suspicion && <p>{describeSuspicion(suspicion)}</p>}
      {failure && (
        <p>
          {failure} {backupType === 'folder' && 'Back up the same folder again to go on from there.'}
        </p>
      )}
      {hasDamage && <p>Part of its storage failed a check. A new backup repairs what is still on your device.</p>}
    </Row>
  );
}

/** The latest few, the latest of each folder and any that is held. The rest are a click away. */
export function SnapshotList({ snapshots, onRestore }: SnapshotListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const sources = new Set<string>();
  const few = snapshots.filter((snapshot, index) => {
    const { source, formerSources, kept } = snapshot;
    const isLatest = sources.size < sources.add(source).size;
    for (const former of formerSources) sources.add(former);
    return isLatest || index < SHOWN || kept === 'held' || (kept !== null && !hasSharedSource(snapshot));
  });
  return (
    <>
      <Rows>
        {(showsAll ? snapshots : few).map((snapshot) => (
          <SnapshotRow key={snapshot.id} snapshot={snapshot} onRestore={onRestore} />
        ))}
      </Rows>
      {few.length < snapshots.length && (
        <div className="backups-foot">
          <Button
            type="link"
            aria-expanded={showsAll}
            onClick={() => {
              setShowsAll(!showsAll);
            }}
          >
            {showsAll ? 'Show fewer' : `Show all ${snapshots.length}`}
          </Button>
        </div>
      )}
    </>
  );
}
