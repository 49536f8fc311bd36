/** Small writes that arrive together share one transaction: its statements, and its wait for the disk. */
import { ApiError, type VaultWrite } from '@holdfast/contracts';
import { batched, currentRequestId, type Emit } from '@holdfast/service-kit';
import type { VaultContext } from '../context.ts';
import type { Trx } from '../tables.ts';
import { lockFreeVaults } from '../vaults/lock.ts';
import { applyWrite, applyWrites, type LockedWrite, type WriteOutcome, type WriteRequest } from './write.ts';

const GROUP_WRITES = 64;
const SMALL_WRITE = { records: 16, characters: 64 * 1024 };

/** A large write would keep the others waiting. A first one has a vault to create. */
function canJoinGroup({ baseRevision, head, records }: VaultWrite): boolean {
  if (baseRevision === 0 || records.length > SMALL_WRITE.records) return false;
  return records.reduce((sum, { envelope }) => sum + envelope.length, head.length) <= SMALL_WRITE.characters;
}

/** A write has no outcome if its vault is in use, by another transaction or by an earlier write of the group. */
async function applyGroup(trx: Trx, emit: Emit, requests: WriteRequest[], quotaBytes: number) {
  const vaults = await lockFreeVaults(
    trx,
    requests.map(({ access }) => access),
  );
  const firstByOwner = new Map<string, LockedWrite & { position: number }>();
  for (const [position, request] of requests.entries()) {
    const vault = vaults[position];
    if (vault && !firstByOwner.has(vault.owner_id)) firstByOwner.set(vault.owner_id, { vault, position, ...request });
  }
  const writes = [...firstByOwner.values()];
  const results = writes.length > 0 ? await applyWrites(trx, emit, writes, quotaBytes) : [];
  const outcomes = new Array<WriteOutcome | undefined>(requests.length);
  for (const [index, { position }] of writes.entries()) outcomes[position] = results[index];
  return outcomes;
}

/** The function that it returns resolves to the revision that a write made, once that is committed. */
export function createWriter({ commit, log, quotaBytes }: Pick<VaultContext, 'commit' | 'log' | 'quotaBytes'>) {
  const writeInGroup = batched(GROUP_WRITES, (requests: WriteRequest[]) =>
    commit((trx, emit) => applyGroup(trx, emit, requests, quotaBytes)).catch((error: unknown) => {
      // One write's failure must not be the others'. If the commit did go through, each is known again by its id.
      log.warn({ err: error }, 'A group of writes failed, and each is tried alone');
      return [];
    }),
  );

  return async (given: Omit<WriteRequest, 'requestId'>): Promise<number> => {
    const request = { requestId: currentRequestId(), ...given };
    const outcome = canJoinGroup(request.write) ? await writeInGroup(request) : undefined;
    if (outcome instanceof ApiError) throw outcome;
    return outcome ?? commit((trx, emit) => applyWrite(trx, emit, request, quotaBytes));
  };
}
