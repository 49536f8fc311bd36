import { type Api, BACKUP_LIMITS, backupRoutes, sleep } from '@holdfast/contracts';

const MAX_BLOCKING_MS = 200;

/** Tells the server that a backup is alive, however long one of its reads or uploads takes. */
export function startHeartbeat(api: Api, id: string) {
  const stopping = new AbortController();
  // Each goes without waiting for the last, which may be stuck on a dead connection.
  const timer = setInterval(() => {
    api(backupRoutes.sendBackupHeartbeat, { params: { id }, signal: stopping.signal }).catch(() => undefined);
  }, BACKUP_LIMITS.heartbeatSeconds * 1000);
  let yieldedAt = Date.now();
  return {
    /** For a loop of synchronous reads, which would otherwise let no timer or signal through. */
    yieldIfDue: async (): Promise<void> => {
      if (Date.now() - yieldedAt < MAX_BLOCKING_MS) return;
      await sleep(0);
      yieldedAt = Date.now();
    },
    stop(): void {
      clearInterval(timer);
      stopping.abort();
    },
  };
}
