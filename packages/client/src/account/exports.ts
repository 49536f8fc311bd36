import { backupRoutes, HoldfastError, isOutage, sleep, safetyRoutes } from '@holdfast/contracts';
import type { ExportFormat } from '@holdfast/formats/catalogue';
import {
  checkFailure,
  exportItems,
  type OfflineWrapping,
  openPasswordCheck,
  provePassword,
  type Unlocked,
  unwrapOffline,
  warmUpStretching,
} from '@holdfast/vault-core';
import type { ClientOptions } from '../adapters.ts';
import type { Vault } from '../vault/open-vault.ts';

/** A file needs nothing of the server, so one that hangs is not waited for long. */
const TIMEOUT_MS = 10_000;
/** The first rows are drawn in this time, and should not share it with a script that is rarely used. */
const PRELOAD_DELAY_MS = 300;

/** What this device has for checking the master password by itself. */
export interface LocalProof {
  offlineKey: OfflineWrapping | undefined;
  sealedCheck: string | undefined;
  /** The vault was opened offline, so there is no session to give a proof to. */
  isOffline: boolean;
}

export interface ExportRequest extends LocalProof {
  format: ExportFormat;
  /** For the file. */
  passphrase: string;
  /** The master password. */
  password: string;
  /** The user's own vault, unless another is named. */
  vaultId?: string;
}

const loadWriters = () => import('@holdfast/formats/write');

/** A server that is gone for good must not take the way out with it. */
export function exportOperations(
  options: ClientOptions,
  { user, accountKey }: Unlocked,
  openVault: (id?: string) => Promise<Vault>,
) {
  const api = options.api({ userId: user.id, timeoutMs: TIMEOUT_MS });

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

  async function checkLocally(password: string, { offlineKey, sealedCheck = '' }: LocalProof): Promise<void> {
    const wrapping = offlineKey ?? (await openPasswordCheck(accountKey, sealedCheck));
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
    /** Fetches the code while the server is still there. Whatever fails now is tried again when it is needed. */
    async preloadExports(): Promise<void> {
      await Promise.allSettled([openVault().then(({ firstSync }) => firstSync)]);
      await sleep(PRELOAD_DELAY_MS);
      await Promise.allSettled([loadWriters().then(({ warmUpWriters }) => warmUpWriters()), warmUpStretching()]);
    },

    exportToCloud: async () => {
      const { unsent, error, problems } = await (await openVault()).engine.sync();
      const { message } = await options.api({ userId: user.id })(backupRoutes.exportToCloud, {});
      const warnings = [
        unsent > 0 && 'Changes that have not reached the server are not in it.',
        problems.length > 0 &&
          'It is a copy of the server’s vault, which has failed a check. Export to a file as well.',
        checkFailure({ error }) && 'The server’s vault, of which it is a copy, could not be checked.',
      ];
      return { message, warnings: warnings.filter((warning) => typeof warning === 'string') };
    },

    exportFile: async ({ format, passphrase, password, vaultId, ...local }: ExportRequest) => {
      const { engine } = await openVault(vaultId);
      const isLogged = !local.isOffline && (await proveAndLog(password));
      if (!isLogged) await checkLocally(password, local);
      const [{ writeExport }, { items, warnings }] = await Promise.all([
        loadWriters(),
        exportItems(null, engine, isLogged ? undefined : TIMEOUT_MS),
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
