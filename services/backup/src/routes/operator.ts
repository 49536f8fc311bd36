import { backupRoutes, userRoutes } from '@holdfast/contracts';
import type { Repeating } from '@holdfast/service-kit';
import type { BackupContext } from '../context.ts';
import { rebuildIndex } from '../maintenance/rebuild.ts';
import { runMaintenance } from '../maintenance/run-maintenance.ts';
import { storedBytes } from '../quota/quota.ts';

export function addOperatorRoutes(context: BackupContext, maintenance: Repeating): void {
  const { route, db } = context;

  route(userRoutes.measureBackups, async ({ body: { ids } }) => {
    const sizes = [];
    for (const id of ids) sizes.push({ id, bytes: await storedBytes(db, id) });
    return sizes;
  });

  route(backupRoutes.tendBackups, () => runMaintenance(context, maintenance));
  route(backupRoutes.rebuildBackupIndex, ({ body }) => rebuildIndex(context, body.after ?? ''));
}
