import { HoldfastError } from '@holdfast/contracts';
import { type PickedFolder, sentenceFor, usePlatform } from '@holdfast/platform';
import { useMutation } from '@tanstack/react-query';
import { useFolderBackup } from './use-backups.ts';

/** Reads a folder that the user chose, and backs it up. If it may have been backed up before, there is a `question` first. */
export function useFolderChoice() {
  const { backups, toast } = usePlatform();
  const backUp = useFolderBackup();
  const { mutate, data, reset, isPending } = useMutation({
    async mutationFn(read: () => PickedFolder | Promise<PickedFolder>) {
      const folder = await read();
      const { files, folders = [], unreadable = [] } = folder;
      if (files.length + folders.length + unreadable.length === 0)
        throw new HoldfastError('empty-folder', 'That folder has no files to back up.');
      const known = await backups.knownFolders(folder.name);
      if (known.length > 0) return { folder, known };
      backUp({ folder });
      return null;
    },
    onError(error) {
      const description = sentenceFor(error, 'The browser could not open that folder.');
      toast({ title: 'Backup Failed', description, destructive: true });
    },
  });
  const question = data && {
    name: data.folder.name,
    known: data.known,
    onClose: reset,
    onAnswer(mark?: string) {
      reset();
      backUp({ folder: data.folder, mark });
    },
  };
  return { choose: mutate, isReading: isPending, question };
}
