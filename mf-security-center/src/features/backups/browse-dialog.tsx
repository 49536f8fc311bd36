import { formatBytes } from '@holdfast/humanize';
import { errorMessage, type ListedEntry, usePlatform } from '@holdfast/platform';
import { Button, Input, Loading, Notice } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowUp, File, Folder, Search } from 'lucide-react';
import { useState } from 'react';
import { nameOf, timeOf } from './describe.ts';
import { OldKeysNotice } from './old-keys-notice.tsx';
import { type ListedSnapshot, useFolderRestore, useTaskState } from './use-backups.ts';

interface EntryProps {
  entry: ListedEntry;
  name: string;
  onOpen: (path: string) => void;
  onRestore?: (path: string) => void;
}

function EntryLine({ entry: { path, kind, size, reason }, name, onOpen, onRestore }: EntryProps) {
  return (
    <li>
      {kind === 'folder' ? <Folder size={16} /> : <File size={16} />}
      <span className="backups-name">
        {kind === 'folder' ? (
          <button
            type="button"
            onClick={() => {
              onOpen(path);
            }}
          >
            <bdi>{name}</bdi>
          </button>
        ) : (
          <bdi>{name}</bdi>
        )}
        {reason && <span className="hf-muted hf-small">Not backed up. {reason}</span>}
      </span>
      {kind === 'link' && <span className="hf-muted hf-small">Link</span>}
      {(kind === 'file' || kind === 'folder') && (
        <>
          <span className="hf-muted hf-small">{formatBytes(size)}</span>
          <Button size="small" aria-label={`Restore ${name}`} disabled={!onRestore} onClick={() => onRestore?.(path)}>
            Restore
          </Button>
        </>
      )}
    </li>
  );
}

export function BrowseDialog({ snapshot, onClose }: { snapshot: ListedSnapshot; onClose: () => void }) {
  const { backups } = usePlatform();
  const [where, setWhere] = useState({ folder: '', search: '' });
  const { data, error } = useQuery({
    queryKey: ['backup-files', snapshot.id, where],
    queryFn: async () => ({ ...where, ...(await backups.browse(snapshot.id, where)) }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const [restore, { isBusy }] = [useFolderRestore(), useTaskState()];
  const open = (folder: string) => {
    setWhere({ folder, search: '' });
  };
  function start(path: string): void {
    restore({ id: snapshot.id, path });
    onClose();
  }

  return (
    <Dialog title={`Restore from ${nameOf(snapshot)}`} onClose={onClose}>
      <p className="hf-muted">
        As it was on {timeOf(snapshot)}. Files go to your downloads, and folders as a zip, so nothing is overwritten.
      </p>
      {snapshot.suspicion && <Notice tone="warning">This backup looks attacked, so its files may be scrambled.</Notice>}
      <Input
        aria-label="Search this backup"
        placeholder="Search this backup"
        prefix={<Search size={16} />}
        value={where.search}
        onChange={({ target }) => {
          setWhere({ ...where, search: target.value });
        }}
      />
      {error && <Notice tone="danger">{errorMessage(error, 'This backup could not be opened.')}</Notice>}
      {!data && !error && <Loading label="Opening the backup…" />}
      {data?.isUnderOldKeys && <OldKeysNotice />}
      {Boolean(data?.lostPages) && (
        <Notice tone="warning">Part of the list of files is damaged, and is not shown.</Notice>
      )}
      {data && (
        <ul className="backups-list" aria-label="Files">
          {data.folder !== '' && !data.search.trim() && (
            <li>
              <ArrowUp size={16} />
              <span className="backups-name">
                <button
                  type="button"
                  onClick={() => {
                    open(data.folder.split('/').slice(0, -1).join('/'));
                  }}
                >
                  Up from <bdi>{data.folder}</bdi>
                </button>
              </span>
            </li>
          )}
          {data.entries.map((entry) => (
            <EntryLine
              key={entry.path}
              entry={entry}
              name={data.search.trim() ? entry.path : (entry.path.split('/').at(-1) ?? '')}
              onOpen={open}
              onRestore={isBusy ? undefined : start}
            />
          ))}
          {data.total === 0 && (
            <li className="hf-muted">{data.search ? 'No name has that text.' : 'This folder is empty.'}</li>
          )}
          {data.total > data.entries.length && (
            <li className="hf-muted">And {data.total - data.entries.length} more. Search to find them.</li>
          )}
        </ul>
      )}
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
        <Button
          type="primary"
          disabled={!data || isBusy}
          onClick={() => {
            start('');
          }}
        >
          Restore All
        </Button>
      </DialogActions>
    </Dialog>
  );
}
