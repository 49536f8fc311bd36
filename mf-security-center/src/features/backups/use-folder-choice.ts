import { HoldfastError } from '@holdfast/contracts';
import { type Backups, type PickedFolder, useAction, usePlatform } from '@holdfast/platform';
import { useState } from 'react';
import { useFolderBackup } from './use-backups.ts';

type ReadFolder = () => PickedFolder | Promise<PickedFolder>;
type KnownFolders = Awaited<ReturnType<Backups['knownFolders']>>;

/** Reads a folder that the user chose, and backs it up. If it may have been backed up before, there is a `question` first. */
export function useFolderChoice() {
  const { backups } = usePlatform();
  const backUp = useFolderBackup();
  const { run, isBusy } = useAction({
    fallback: 'The browser could not open that folder.',
    errorToast: { title: 'Backup Failed' },
  });
  const [match, setMatch] = useState<{ folder: PickedFolder; known: KnownFolders }>();
  const reset = () => {
    setMatch(undefined);
  };

  async function choose(read: ReadFolder) {
    reset();
    const folder = await read();
    const { files, folders = [], unreadable = [] } = folder;
    if (files.length + folders.length + unreadable.length === 0)
      throw new HoldfastError('empty-folder', 'That folder has no files to back up.');
    const known = await backups.knownFolders(folder.name);
    if (known.length > 0) setMatch({ folder, known });
    else backUp({ folder });
  }

  const question = match && {
    name: match.folder.name,
    known: match.known,
    onClose: reset,
    onAnswer(mark?: string) {
      reset();
      backUp({ folder: match.folder, mark });
    },
  };
  return { choose: (read: ReadFolder) => void run(() => choose(read)), isReading: isBusy, question };
}
