import { ApiError, type VaultWrite } from '@holdfast/contracts';
import { byPosition, type Emit, statementForRows, withRequestId } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { requireWriter } from '../shared-vaults/writers.ts';
import type { Trx } from '../tables.ts';
import { isOwnVault, type VaultAccess } from '../vaults/access.ts';
import { refuseIfFrozen } from '../vaults/freeze.ts';
import { keyIdOf } from '../vaults/key-id.ts';
import { type LockedVault, lockVault } from '../vaults/lock.ts';
import { chargeWrite } from '../vaults/quota.ts';
import { noSuchRecord } from './read.ts';
import { type AcceptedWrite, sha256, storeWrites } from './store.ts';

export interface WriteRequest {
  access: VaultAccess;
  write: VaultWrite;
  /** A record that must exist already. */
  existingId?: string | undefined;
  /** For the write's events. */
  requestId?: string | undefined;
}

export interface LockedWrite extends WriteRequest {
  vault: LockedVault;
}

/** The revision that a write made, or why it was refused. */
export type WriteOutcome = number | ApiError;

/** What a vault already holds that bears on a write. */
interface Existing {
  position: number;
  /** For each of the write's records, the length of the envelope that it replaces, if any. */
  lengths: (number | null)[];
  /** Of an earlier write with the same id. */
  revision: number | null;
  head_hash: Buffer | null;
}

const invalid = (message: string) => new ApiError('invalid-request', message, { field: 'records' });

export function checkWrite({ records }: VaultWrite, existingId?: string): void {
  const ids = new Set(records.map(({ id }) => id));
  if (ids.size < records.length) throw invalid('A write may name each record only once.');
  if (existingId && !ids.has(existingId)) throw invalid('The write must hold the record that its address names.');
}

/** It is not prepared: a plan that was made while there were few records would read them all, even after an import. */
const selectExisting = statementForRows<Existing>(
  'vault_id uuid, write_id uuid, record_ids uuid[]',
  (sent) => sql`
    select position, revision, head_hash, to_json(array(
      select (select octet_length(envelope) from vault.records where vault_id = sent.vault_id and id = named.id)
      from unnest(record_ids) with ordinality as named (id, place) order by place
    )) as lengths
    from ${sent} as sent left join vault.writes on writes.vault_id = sent.vault_id and writes.id = write_id`,
);

async function findExisting(trx: Trx, writes: LockedWrite[]) {
  const sent = writes.map(({ vault, write }) => ({
    vault_id: vault.id,
    write_id: write.writeId,
    record_ids: write.records.map(({ id }) => id),
  }));
  const rows = byPosition(writes.length, await selectExisting(trx, sent));
  return writes.map((write, position) => {
    const existing = rows[position];
    if (!existing) throw new Error('A write was left out of its statement');
    return { write, existing };
  });
}

/** Changes nothing. Resolves to what must be stored, or to the revision if the same write was made before. */
async function acceptWrite(
  trx: Trx,
  { access, vault, write, existingId }: LockedWrite,
  existing: Existing,
  quotaBytes: number,
): Promise<AcceptedWrite | number> {
  const { writeId, usesReserve } = write;
  const head = Buffer.from(write.head, 'base64url');
  if (write.records.some(({ id }, index) => id === existingId && existing.lengths[index] === null))
    throw noSuchRecord();
  if (existing.revision !== null) {
    if (!existing.head_hash?.equals(sha256(head))) throw new ApiError('write-id-reused');
    return existing.revision;
  }
  if (vault.roster_number > 0) await requireWriter(trx, access, vault);
  const currentHead = vault.head_hash?.toString('base64url') ?? null;
  if (
    vault.revision !== write.baseRevision ||
    currentHead !== write.baseHead ||
    (write.roster ?? 0) !== vault.roster_number
  ) {
    throw new ApiError('stale-revision', undefined, { revision: vault.revision });
  }
  await refuseIfFrozen(trx, vault, keyIdOf(head));

  const records = write.records.map(({ id, envelope }) => ({ id, envelope: Buffer.from(envelope, 'base64url') }));
  const stored = records.map(({ envelope }) => envelope.length);
  const replaced = existing.lengths.filter((length) => length !== null);
  const size = chargeWrite(vault, { stored, headBytes: head.length, replaced, usesReserve }, quotaBytes);
  return { vault, writeId, revision: vault.revision + 1, head, records, size };
}

/** No two of the writes may be to one owner's vaults, which share a quota. One that is refused changes nothing. */
export async function applyWrites(
  trx: Trx,
  emit: Emit,
  writes: LockedWrite[],
  quotaBytes: number,
): Promise<WriteOutcome[]> {
  const outcomes: WriteOutcome[] = [];
  const accepted = new Map<string, AcceptedWrite & Pick<WriteRequest, 'requestId'>>();
  for (const { write, existing } of await findExisting(trx, writes)) {
    try {
      const result = await acceptWrite(trx, write, existing, quotaBytes);
      if (typeof result !== 'number') accepted.set(write.vault.id, { requestId: write.requestId, ...result });
      outcomes.push(typeof result === 'number' ? result : result.revision);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcomes.push(error);
    }
  }
  if (accepted.size === 0) return outcomes;

  const members = await storeWrites(trx, [...accepted.values()]);
  for (const { vault, revision, requestId } of accepted.values()) {
    withRequestId(requestId, () => {
      for (const member of members.filter(({ vaultId }) => vaultId === vault.id))
        emit('vault.changed', isOwnVault(member) ? { userId: member.userId, revision } : { ...member, revision });
    });
  }
  return outcomes;
}

/** Waits for the vault's lock. Resolves to the revision that the write made. */
export async function applyWrite(trx: Trx, emit: Emit, request: WriteRequest, quotaBytes: number): Promise<number> {
  const vault = await lockVault(trx, request.access);
  const [outcome] = (await applyWrites(trx, emit, [{ vault, ...request }], quotaBytes)) as [WriteOutcome];
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}
