import { vaultRoutes, type VaultWrite } from '@holdfast/contracts';
import type { VaultContext } from '../context.ts';
import { pull } from '../records/pull.ts';
import { readRecord } from '../records/read.ts';
import { applyWrite, checkWrite } from '../records/write.ts';
import { accessOf } from '../vaults/access.ts';

interface WriteCall {
  caller: { userId: string };
  query: { vaultId?: string };
  body: VaultWrite;
}

export function addRecordRoutes({ route, db, commit, quotaBytes }: VaultContext): void {
  // No plan is checked: an edit cannot be told from a restore, or from a save that waited in a queue.
  async function write({ caller, query, body }: WriteCall, existingId?: string) {
    checkWrite(body, existingId);
    const access = accessOf(caller, query.vaultId);
    return { revision: await commit((trx, emit) => applyWrite(trx, emit, access, body, quotaBytes, existingId)) };
  }

  route(vaultRoutes.pullVault, ({ caller, query }) =>
    pull(db, accessOf(caller, query.vaultId), query.since, query.after),
  );
  route(vaultRoutes.getRecord, ({ caller, query, params }) =>
    readRecord(db, accessOf(caller, query.vaultId), params.id),
  );
  route(vaultRoutes.writeVault, (call) => write(call));
  route(vaultRoutes.updateRecord, (call) => write(call, call.params.id));
  route(vaultRoutes.deleteRecord, (call) => write(call, call.params.id));
}
