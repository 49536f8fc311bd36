import { BACKUP_LIMITS, backupRoutes, type Snapshot } from '@holdfast/contracts';
import { formatBytes, plural } from '@holdfast/humanize';
import {
  download,
  errorMessage,
  type FolderHeader,
  hasCode,
  type Omission,
  type PickedFolder,
  usePlatform,
  useRefreshScans,
  useScanQuery,
} from '@holdfast/platform';
import { useIsMutating, useMutation, useMutationState, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';

const TASK_KEY = ['backup-work'];
const PROGRESS_MS = 250;

export interface ListedSnapshot extends Snapshot {
  /** Missing for a vault, and for a header that does not open. */
  folder?: FolderHeader;
  /** The latest try to fetch the list failed. */
  isStale?: boolean;
}

/** What a finished backup or restore left out, in more detail than its toast. */
export interface IncompleteResult {
  title: string;
  omissions: Omission[];
  remark?: string;
}

export function useBackups() {
  const { backups } = usePlatform();
  const { data, error, refetch, isFetching } = useScanQuery(['backups'], async (api) => {
    const [listed, storage] = await Promise.all([
      api(backupRoutes.listBackups, {}),
      api(backupRoutes.getBackupStorage, {}),
    ]);
    const folders = listed.filter(({ backupType }) => backupType === 'folder');
    const headers = folders.length > 0 ? await backups.headers(folders) : {};
    return {
      storage,
      snapshots: listed.map((snapshot): ListedSnapshot => ({ ...snapshot, folder: headers[snapshot.id] })),
    };
  });
  // A backup that dies sends no event, so the list is fetched until none is under way.
  const isUnderWay = data?.snapshots.some(({ status }) => status === 'in_progress');
  useEffect(() => {
    if (!isUnderWay) return;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), BACKUP_LIMITS.heartbeatSeconds * 1000);
    return () => {
      clearInterval(timer);
    };
  }, [isUnderWay, refetch]);
  const snapshots = data?.snapshots.map((snapshot): ListedSnapshot => ({ ...snapshot, isStale: error !== null })) ?? [];
  return { storage: data?.storage, snapshots, error, refetch, isFetching };
}

/** A mutation outlives the page that started it, so its toast and report come wherever the user has gone. */
function useBackupTask<Input>(what: 'Backup' | 'Restore', work: (input: Input) => Promise<IncompleteResult | null>) {
  const { toast } = usePlatform();
  const refresh = useRefreshScans();
  return useMutation({
    mutationKey: TASK_KEY,
    gcTime: Infinity,
    mutationFn: (input: Input) => work(input).finally(refresh),
    onError(error) {
      if (hasCode(error, 'cancelled')) toast({ title: `${what} Cancelled` });
      else toast({ title: `${what} Failed`, description: errorMessage(error, 'Please try again.'), destructive: true });
    },
  }).mutate;
}

export function useFolderBackup() {
  const { backups, toast } = usePlatform();
  return useBackupTask('Backup', async ({ folder, mark }: { folder: PickedFolder; mark?: string }) => {
    const { name } = folder;
    toast({ title: 'Backup Started', description: `${name} is being encrypted on this device.` });
    const { omissions, isCompared, snapshot, ...done } = await backups.backUp(folder, mark);
    const sent = `${plural(done.files, 'file')} from ${name}, of which ${formatBytes(done.sentBytes)} was new.`;
    const [title, unseen] = folder.folders
      ? ['Backup Complete', 'A browser cannot back up links.']
      : [
          'Files Backed Up',
          'The picker shows no empty folders or links, and can miss a linked folder. Drop the folder here for a fuller backup.',
        ];
    toast(
      snapshot.suspicion
        ? { title: 'This backup looks like an attack', destructive: true }
        : { title: omissions.length > 0 ? 'Partly Backed Up' : title, description: `${sent} ${unseen}` },
    );
    const remark = isCompared
      ? undefined
      : 'The last good backup is damaged, so this one was not fully checked for signs of an attack.';
    return omissions.length > 0 || remark
      ? { title: `The backup of ${name} is not complete`, omissions, remark }
      : null;
  });
}

export function useFolderRestore() {
  const { backups, toast } = usePlatform();
  return useBackupTask('Restore', async ({ id, path }: { id: string; path: string }) => {
    toast({ title: 'Restore Started', description: 'Each file is verified before you get it.' });
    const { blob, filename, files, omissions, lostPages } = await backups.restore(id, path);
    if (blob) download(filename, blob);
    toast(
      blob
        ? {
            title: omissions.length + lostPages > 0 ? 'Partly Restored' : 'Restore Complete',
            description: `${plural(files, 'file')} verified. Look for ${filename} in your downloads.`,
          }
        : { title: 'Restore Failed', description: 'No file could be restored.', destructive: true },
    );
    const remark =
      lostPages > 0 ? 'Part of the list of files is damaged, so the files listed there are missing.' : undefined;
    return omissions.length > 0 || remark ? { title: `Not everything is in ${filename}`, omissions, remark } : null;
  });
}

export function useTaskState() {
  const { backups } = usePlatform();
  const isBusy = useIsMutating({ mutationKey: TASK_KEY }) > 0;
  const { data } = useQuery({
    queryKey: TASK_KEY,
    queryFn: () => backups.work(),
    enabled: isBusy,
    refetchInterval: PROGRESS_MS,
    gcTime: 0,
  });
  const outcomes = useMutationState({
    filters: { mutationKey: TASK_KEY },
    select: ({ state }) => state.data as IncompleteResult | null | undefined,
  });
  return { isBusy, work: isBusy ? data : null, incomplete: outcomes.at(-1) };
}
