import { vaultRoutes, type VaultWrite } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { serveExports } from './exports.ts';
import { serveFindings } from './findings.ts';
import { serveFreeze } from './freeze.ts';
import vaults from './migrations/0001-vaults.ts';
import health from './migrations/0002-health.ts';
import backups from './migrations/0003-backups.ts';
import freeze from './migrations/0004-freeze.ts';
import quota from './migrations/0005-quota.ts';
import stamps from './migrations/0006-stamps.ts';
import { servePasswords } from './passwords.ts';
import { pull } from './pull.ts';
import { serveSizes } from './sizes.ts';
import { readQuota, readUsage } from './quota.ts';
import type { VaultTables } from './tables.ts';
import { serveTemporaryPasswords } from './temporary-passwords.ts';
import { applyWrite, checkWrite } from './write.ts';

export const vaultService = defineService<VaultTables>({
  name: 'vault',
  migrations: {
    '0001-vaults': vaults,
    '0002-health': health,
    '0003-backups': backups,
    '0004-freeze': freeze,
    '0005-quota': quota,
    '0006-stamps': stamps,
  },
  setUp(context) {
    const { route, db, commit, retain } = context;
    const quotaBytes = readQuota(context.env);
    serveExports(context);
    serveFindings(context);
    serveFreeze(context);
    servePasswords(context);
    serveSizes(context, quotaBytes);
    serveTemporaryPasswords(context);

    async function write(userId: string, body: VaultWrite, subject?: string) {
      checkWrite(body, subject);
      return { revision: await commit((trx, emit) => applyWrite(trx, emit, userId, body, quotaBytes, subject)) };
    }

    route(vaultRoutes.pullVault, ({ caller, query }) => pull(db, caller.userId, query.since, query.after));
    route(vaultRoutes.getVaultUsage, ({ caller }) => readUsage(db, caller.userId, quotaBytes));
    // No plan is checked: an edit cannot be told from a restore, or from a save that waited in a queue.
    route(vaultRoutes.writeVault, ({ caller, body }) => write(caller.userId, body));
    route(vaultRoutes.updateRecord, ({ caller, body, params }) => write(caller.userId, body, params.id));
    route(vaultRoutes.deleteRecord, ({ caller, body, params }) => write(caller.userId, body, params.id));

    // A later retry is refused as stale, and the head then shows its client that the write was made.
    retain([{ table: 'vault.writes', by: 'created_at', days: 30, newest: { count: 1000, per: ['user_id'] } }]);
  },
});
