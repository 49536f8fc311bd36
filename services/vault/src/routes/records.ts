import { vaultRoutes, type VaultWrite } from '@holdfast/contracts';
import type { VaultContext } from '../context.ts';
import { createWriter } from '../records/group-commit.ts';
import { createPuller } from '../records/pull.ts';
import { readRecord } from '../records/read.ts';
import { checkWrite } from '../records/write.ts';
import { accessOf } from '../vaults/access.ts';

interface WriteCall {
  caller: { userId: string };
  query: { vaultId?: string };
  body: VaultWrite;
}

export function addRecordRoutes(context: VaultContext): void {
  const { route, db } = context;
  const [pull, commitWrite] = [createPuller(db), createWriter(context)];

  // No plan is checked: an edit cannot be told from a restore, or from a save that waited in a queue.
  async function write({ caller, query, body }: WriteCall, existingId?: string) {
    checkWrite(body, existingId);
    const access = accessOf(caller, query.vaultId);
    return { revision: await commitWrite({ access, write: body, existingId }) };
  }

  route(vaultRoutes.pullVault, ({ caller, query }) => pull(accessOf(caller, query.vaultId), query.since, query.after));
  route(vaultRoutes.getRecord, ({ caller, query, params }) =>
    readRecord(db, accessOf(caller, query.vaultId), params.id),
  );
  route(vaultRoutes.writeVault, (call) => write(call));
  route(vaultRoutes.updateRecord, (call) => write(call, call.params.id));
  route(vaultRoutes.deleteRecord, (call) => write(call, call.params.id));
}
