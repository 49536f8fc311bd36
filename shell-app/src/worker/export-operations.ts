import { createApi, HoldfastError, isOutage, safetyRoutes } from '@holdfast/contracts';
import type { ExportFormat } from '@holdfast/formats/catalogue';
import {
  exportItems,
  type OfflineWrapping,
  openPasswordCheck,
  provePassword,
  sealPasswordCheck,
  type SyncEngine,
  type Unlocked,
  unwrapOffline,
  warmUpStretching,
} from '@holdfast/vault-core';

/** A file needs nothing of the server, so one that hangs is not waited for long. */
const PATIENCE_MS = 10_000;

/** What this device has for checking the master password by itself. */
export interface LocalProof {
  pass: OfflineWrapping | undefined;
  sealedCheck: string | undefined;
  /** The vault was opened offline, so there is no session to give a proof to. */
  isOffline: boolean;
}

const loadWriters = () => import('@holdfast/formats/write');

/** A server that is gone for good must not take the way out with it. */
export function exportOperations({ user, accountKey }: Unlocked, engine: SyncEngine) {
  const api = createApi({ userId: user.id, timeoutMs: PATIENCE_MS });
  // Fetched while the server is still there. Whatever fails now is tried again when it is needed.
  void Promise.allSettled([loadWriters().then(({ warmUpWriters }) => warmUpWriters()), warmUpStretching()]);

  /** Resolves to false if the server gave no verdict. */
  async function proveAndLog(password: string): Promise<boolean> {
    try {
      await provePassword(api, password);
      await api(safetyRoutes.logExport, {});
      return true;
    } catch (error) {
      // The first is the sign-in library's download.
      if (!(error instanceof HoldfastError) || isOutage(error)) return false;
      throw error;
    }
  }

  async function checkLocally(password: string, { pass, sealedCheck = '' }: LocalProof): Promise<void> {
    const wrapping = pass ?? (await openPasswordCheck(accountKey, sealedCheck));
    if (!wrapping) {
      throw new HoldfastError(
        'unreachable',
        'The server cannot be reached, and this browser has nothing to check your master password against. ' +
          'Keep this tab open, and try again when the server is back.',
      );
    }
    await unwrapOffline(wrapping, password);
  }

  return {
    sealPasswordCheck: (wrapping: OfflineWrapping) => sealPasswordCheck(accountKey, wrapping),
    async exportFile(format: ExportFormat, passphrase: string, password: string, local: LocalProof) {
      const isLogged = !local.isOffline && (await proveAndLog(password));
      if (!isLogged) await checkLocally(password, local);
      const [{ writeExport }, { items, warnings }] = await Promise.all([
        loadWriters(),
        exportItems(null, engine, isLogged ? undefined : PATIENCE_MS),
      ]);
      const written = await writeExport(format, items, passphrase);
      return {
        blobs: (written.parts ?? [written.bytes]).map(
          (bytes) => new Blob([bytes], { type: 'application/octet-stream' }),
        ),
        count: items.length,
        warnings: [...warnings, ...written.warnings],
      };
    },
  };
}
