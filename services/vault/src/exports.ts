import { type AlertKindName, backupRoutes, safetyRoutes } from '@holdfast/contracts';
import type { ServiceContext } from '@holdfast/service-kit';
import type { VaultTables } from './tables.ts';

const KIND: AlertKindName = 'vault_exported';

export function serveExports({ route, commit }: ServiceContext<VaultTables>): void {
  route(safetyRoutes.logExport, ({ caller: { userId, deviceId }, address }) =>
    commit(async (_, emit) => {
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
    }),
  );
}
