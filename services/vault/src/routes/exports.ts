import { type AlertKindName, backupRoutes, safetyRoutes } from '@holdfast/contracts';
import type { VaultContext } from '../context.ts';

const KIND: AlertKindName = 'vault_exported';
/** Each leaves an alert, a line in the security log and an email. */
const EXPORTS_PER_MINUTE = 60;

export function addExportRoutes({ route, commit, limiter }: VaultContext): void {
  route(safetyRoutes.logExport, async ({ caller: { userId, deviceId }, address }) => {
    await limiter.spend({ name: `export ${userId}`, max: EXPORTS_PER_MINUTE, minutes: 1 });
    return commit(async (_, emit) => {
      emit('vault.exported', { userId, deviceId, address });
      emit('alert.reported', {
        userId,
        sequence: 1,
        alerts: [{ kind: KIND, key: crypto.randomUUID(), itemId: null, active: true }],
      });
      const filename = `holdfast-${new Date().toISOString().slice(0, 10)}.hfbackup`;
      return {
        success: true,
        message: 'The export has been logged.',
        filename,
        downloadPath: backupRoutes.downloadSealedVault.path,
      } as const;
    });
  });
}
