import { backupRoutes, createApi } from '@holdfast/contracts';
import type { PickedFolder } from '@holdfast/platform';
import { proxy } from 'comlink';
import { thisDevice } from './device.ts';
import type { UnlockedSession } from './state.ts';

/** The worker dies with the page, so it is the page that tells the server, by a request that outlives it. */
export async function backUpFolder(
  { user, worker }: Pick<UnlockedSession, 'user' | 'worker'>,
  folder: PickedFolder,
  mark?: string,
) {
  const api = createApi({ userId: user.id, fetch: (url, init) => fetch(url, { ...init, keepalive: true }) });
  const ended = new AbortController();
  function onStart(id: string): void {
    const stop = () =>
      void api(backupRoutes.stopBackup, { params: { id }, body: { cause: 'error' } }).catch(() => undefined);
    addEventListener('pagehide', stop, { signal: ended.signal });
  }
  try {
    return await worker.backups.backUp(folder, mark, thisDevice(), proxy(onStart));
  } finally {
    ended.abort();
  }
}
