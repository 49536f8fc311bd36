import type { StoredRecord, VaultPage } from '@holdfast/contracts';
import { PREPARED } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Db } from '../tables.ts';
import { memberVaultId, requireOwnVault, type VaultAccess } from '../vaults/access.ts';

export const PAGE_RECORDS = 2000;
const PAGE_BYTES = 4 * 1024 * 1024;
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';
const ID_LENGTH = LAST_ID.length;

interface Row {
  revision: number;
  head: Buffer | null;
  index_revision: number | null;
  records: Buffer | null;
}

/** A page's records come as one value, since the drivers spend more on each row and column than on its bytes. */
const PACKED_RECORD = sql`textsend(id::text) || int8send(revision) || int4send(octet_length(hash))
  || int4send(octet_length(envelope)) || hash || envelope`;

function unpackRecords(packed: Buffer) {
  const records: StoredRecord[] = [];
  let [offset, envelopeBytes] = [0, 0];
  const readText = (encoding: BufferEncoding, length: number) => packed.toString(encoding, offset, (offset += length));
  const readInt32 = () => packed.readUInt32BE((offset += 4) - 4);
  while (offset < packed.length) {
    const id = readText('latin1', ID_LENGTH);
    const revision = readInt32() * 2 ** 32 + readInt32();
    const [hashLength, envelopeLength] = [readInt32(), readInt32()];
    records.push({
      id,
      revision,
      hash: readText('base64url', hashLength),
      envelope: readText('base64url', envelopeLength),
    });
    envelopeBytes += envelopeLength;
  }
  return { records, envelopeBytes };
}

/**
 * One page, read in one statement with its head. A record that changes while a client is paging moves to a later
 * page, so the last page's head describes exactly what the client has by then.
 */
export async function pull(db: Db, access: VaultAccess, since: number, after = LAST_ID): Promise<VaultPage> {
  // The limit is a subquery to hide its size. A planner that takes the vault for smaller than a page, as it does just
  // after an import, would otherwise read and sort all the remaining records for every page.
  const next = sql`
    select id, revision, hash, envelope,
      sum(octet_length(envelope)) over (order by revision, id rows unbounded preceding) - octet_length(envelope) as bytes_before
    from vault.records where vault_id = ${memberVaultId(access)} and (revision, id) > (${since}::bigint, ${after}::uuid)
    order by revision, id limit (select ${sql.lit(PAGE_RECORDS)})`;
  const { rows } = await sql<Row>`
    select revision, head,
      (select revision from vault.transient_indexes where vault_id = vaults.id and is_complete) as index_revision,
      (select string_agg(${PACKED_RECORD}, '' order by revision, id) from (${next}) as next
        where bytes_before < ${sql.lit(PAGE_BYTES)}) as records
    from vault.vaults where id = ${memberVaultId(access)} ${PREPARED}`.execute(db);
  const [vault] = rows;
  if (!vault) requireOwnVault(access);
  const { records, envelopeBytes } = unpackRecords(vault?.records ?? Buffer.alloc(0));
  return {
    revision: vault?.revision ?? 0,
    head: vault?.head?.toString('base64url') ?? null,
    records,
    more: records.length === PAGE_RECORDS || envelopeBytes >= PAGE_BYTES,
    indexRevision: vault?.index_revision ?? null,
  };
}
