import { createHash } from 'node:crypto';
import { LIMITS } from '@holdfast/contracts';
import { PREPARED, statementForRows } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Trx } from '../tables.ts';
import { keyIdOf } from '../vaults/key-id.ts';
import type { LockedVault } from '../vaults/lock.ts';
import { type Counters, isTombstoneSized } from '../vaults/quota.ts';

export const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest();

/** A write that has passed every check. */
export interface AcceptedWrite {
  vault: LockedVault;
  writeId: string;
  revision: number;
  head: Buffer;
  records: { id: string; envelope: Buffer }[];
  /** The vault's counters after it. */
  size: Counters;
}

const COLUMNS = `vault_id uuid, write_id uuid, revision bigint, key_id bigint, head_start int, head_length int,
  record_ids uuid[], starts int[], lengths int[], has_tombstone boolean, has_shrunk boolean,
  record_count int, byte_count bigint, tombstone_bytes bigint, overdraft_bytes bigint`;

/** All bytes go as one value, since planning thousands of parameters takes longer than storing them. */
function pack(writes: AcceptedWrite[]) {
  const parts: Buffer[] = [];
  let end = 1;
  /** Gives where the first of `pieces` starts, as SQL counts. */
  function append(...pieces: Buffer[]): number {
    const start = end;
    for (const piece of pieces) end += piece.length;
    parts.push(...pieces);
    return start;
  }
  const rows = writes.map(({ vault, writeId, revision, head, records, size }) => ({
    vault_id: vault.id,
    write_id: writeId,
    revision,
    key_id: keyIdOf(head),
    head_start: append(sha256(head), head),
    head_length: head.length,
    record_ids: records.map(({ id }) => id),
    starts: records.map(({ envelope }) => append(sha256(envelope), envelope)),
    lengths: records.map(({ envelope }) => envelope.length),
    has_tombstone: records.some(({ envelope }) => isTombstoneSized(envelope.length)),
    has_shrunk: size.byte_count < vault.byte_count,
    ...size,
  }));
  return { rows, bytes: Buffer.concat(parts) };
}

/** Nothing that is deleted for good may live on in the index, and nothing may stay under a retired key. */
const IS_INDEX_STALE = sql.raw('has_tombstone or stored.key_id is distinct from sent.key_id');
/** No quota counts the index, so it must not outlast the records that made room for it. */
const IS_INDEX_OVERSIZED = sql.raw(`has_shrunk and (not is_complete or byte_count + ${LIMITS.indexSlackBytes} <
  (select sum(octet_length(bytes)) from vault.transient_index_pieces where index_id = stored.id))`);

const store = statementForRows<{ userId: string; vaultId: string }>(
  COLUMNS,
  (writes) => sql`
    with sent as (select * from ${writes} as writes),
    packed as not materialized (select $2::bytea as bytes),
    saved as (
      insert into vault.records (vault_id, id, revision, hash, envelope)
      select vault_id, id, revision, substr(bytes, start, 32), substr(bytes, start + 32, length)
      from packed, sent, unnest(record_ids, starts, lengths) as slices (id, start, length)
      on conflict (vault_id, id) do update set revision = excluded.revision, hash = excluded.hash, envelope = excluded.envelope
    ), updated as (
      update vault.vaults set revision = sent.revision, head = substr(bytes, head_start + 32, head_length),
        record_count = sent.record_count, byte_count = sent.byte_count,
        tombstone_bytes = sent.tombstone_bytes, overdraft_bytes = sent.overdraft_bytes
      from packed, sent where id = vault_id
    ), logged as (
      insert into vault.writes (vault_id, id, revision, head_hash)
      select vault_id, write_id, revision, substr(bytes, head_start, 32) from packed, sent
    ), dropped as (
      delete from vault.transient_indexes as stored using sent
      where stored.vault_id = sent.vault_id and (${IS_INDEX_STALE} or (${IS_INDEX_OVERSIZED}))
    )
    select user_id as "userId", vault_id as "vaultId" from sent join vault.memberships using (vault_id) ${PREPARED}`,
);

/** Stores writes to different vaults, which the caller has locked, in one statement. Resolves to those vaults' members. */
export function storeWrites(trx: Trx, writes: AcceptedWrite[]) {
  const { rows, bytes } = pack(writes);
  return store(trx, rows, bytes);
}
