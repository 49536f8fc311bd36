import { backupRoutes } from '@holdfast/contracts';
import { sql } from 'kysely';
import { checkDuePacks } from './check-packs.ts';
import type { BackupContext } from './context.ts';
import { prune, removeDoomed } from './prune.ts';
import { isIndexStale } from './stale-index.ts';
import { takeDailySnapshots } from './vault-snapshots.ts';

const EVERY_MS = 10 * 60_000;
// Short, because stopping the server waits for it, and so does the operator's request.
const STEP_MS = 5000;

export function serveUpkeep(context: BackupContext): void {
  const { route, every, db } = context;

  /** A step that runs out of time leaves the rest to another round, which follows at once. */
  function timed(): () => boolean {
    const end = Date.now() + STEP_MS;
    return () => {
      if (Date.now() < end) return true;
      timer.wake();
      return false;
    };
  }

  async function tend() {
    const isStale = await isIndexStale(context);
    return {
      pruned: isStale ? 0 : await prune(context, timed()),
      removed: isStale ? 0 : await removeDoomed(context, timed()),
      taken: await takeDailySnapshots(context, timed()),
      ...(await checkDuePacks(context, timed())),
    };
  }

  const timer = every('Tending backups', EVERY_MS, async () => {
    // This service may start before those that publish its views.
    const { rows } = await sql<{ isReady: boolean }>`
      select to_regclass('account.backup_accounts') is not null and to_regclass('vault.backup_heads') is not null as "isReady"`.execute(
      db,
    );
    if (rows[0]?.isReady) await tend();
  });
  route(backupRoutes.tendBackups, tend);
}
