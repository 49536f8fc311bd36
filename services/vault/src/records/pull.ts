import type { VaultPage } from '@holdfast/contracts';
import { PREPARED } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Db } from '../tables.ts';
import { memberVaultId, requireOwnVault, type VaultAccess } from '../vaults/access.ts';

const PAGE_RECORDS = 2000;
const PAGE_BYTES = 4 * 1024 * 1024;
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

interface HeadRow {
  id: null;
  revision: number;
  envelope: Buffer | null;
  /** The index's revision. */
  found: number | null;
}

interface RecordRow {
  id: string;
  revision: number;
  envelope: Buffer;
  hash: Buffer;
  found: number;
}

/**
 * One page, read in one statement with its head. A record that changes while a client is paging moves to a later
 * page, so the last page's head describes exactly what the client has by then.
 */
export async function pull(db: Db, access: VaultAccess, since: number, after = LAST_ID): Promise<VaultPage> {
  const { rows } = await sql<HeadRow | RecordRow>`
    with next as (
      select id, revision, envelope, hash from vault.records
      where vault_id = ${memberVaultId(access)} and (revision, id) > (${since}::bigint, ${after}::uuid)
      order by revision, id limit ${sql.lit(PAGE_RECORDS)}
    ), sized as (
      select *, count(*) over () as found,
        sum(octet_length(envelope)) over (order by revision, id) - octet_length(envelope) as bytes_before
      from next
    )
    select id, revision, envelope, hash, found from sized where bytes_before < ${sql.lit(PAGE_BYTES)}
    union all select null, revision, head, null,
      (select revision from vault.transient_indexes where vault_id = vaults.id and is_complete)
    from vault.vaults where id = ${memberVaultId(access)}
    order by revision, id ${PREPARED}`.execute(db);
  const [vault, records] = [rows.find((row) => row.id === null), rows.filter((row) => row.id !== null)];
  if (!vault) requireOwnVault(access);
  return {
    indexRevision: vault?.found ?? null,
    revision: vault?.revision ?? 0,
    head: vault?.envelope?.toString('base64url') ?? null,
    records: records.map(({ id, revision, hash, envelope }) => ({
      id,
      revision,
      hash: hash.toString('base64url'),
      envelope: envelope.toString('base64url'),
    })),
    more: records.length === PAGE_RECORDS || records.length < (records[0]?.found ?? 0),
  };
}
