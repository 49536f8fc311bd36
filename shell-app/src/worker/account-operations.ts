import { backupRoutes, createApi } from '@holdfast/contracts';
import type { ExportFormat } from '@holdfast/formats/catalogue';
import {
  changePassword,
  exportItems,
  type OfflineWrapping,
  provePassword,
  recoveryKit,
  type SyncEngine,
  type Unlocked,
  unwrapOffline,
  wrapForResume,
} from '@holdfast/vault-core';

/** What Settings needs of the keys. Remotes are lent none of this. */
export function accountOperations({ user, accountKey }: Unlocked, engine: SyncEngine) {
  const api = createApi({ userId: user.id });
  return {
    prove: (password: string) => provePassword(api, password),
    changePassword: (current: string, next: string) => changePassword(api, accountKey, current, next),
    wrapForResume: () => wrapForResume(api, accountKey),
    /** `offline` stands for the server's proof, where there is no session to give one to. */
    async exportFile(format: ExportFormat, passphrase: string, offline?: { pass: OfflineWrapping; password: string }) {
      if (offline) await unwrapOffline(offline.pass, offline.password);
      const [{ writeExport }, { items, warnings }] = await Promise.all([
        import('@holdfast/formats'),
        exportItems(offline ? null : api, engine),
      ]);
      const written = await writeExport(format, items, passphrase);
      return {
        blob: new Blob([written.bytes], { type: 'application/octet-stream' }),
        count: items.length,
        warnings: [...warnings, ...written.warnings],
      };
    },
    async exportToCloud() {
      const { unsent, error, problems } = await engine.sync();
      const { message } = await api(backupRoutes.exportToCloud, {});
      const warnings = [
        unsent > 0 && 'Changes that have not reached the server are not in it.',
        problems.length > 0 &&
          'It is a copy of the server’s vault, which has failed a check. Export to a file as well.',
        error && 'The server’s vault, of which it is a copy, could not be checked.',
      ];
      return { message, warnings: warnings.filter((warning) => typeof warning === 'string') };
    },
    kit: recoveryKit(api, accountKey),
  };
}

export type AccountOperations = ReturnType<typeof accountOperations>;
