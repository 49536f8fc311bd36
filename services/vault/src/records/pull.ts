import type { StoredRecord, VaultPage } from '@holdfast/contracts';
import { batched, byPosition, PREPARED, statementForRows } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Db } from '../tables.ts';
import { ACCESS_COLUMNS, ACCESS_OF_ROW, memberVaultId, requireOwnVault, type VaultAccess } from '../vaults/access.ts';

export const PAGE_RECORDS = 2000;
const BATCH_PULLS = 32;
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';
const ID_LENGTH = LAST_ID.length;

interface Pull extends VaultAccess {
  since: number;
  after: string;
}

interface Row {
  position: number;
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
 * Each page is read in one statement with its head. A record that changes while a client is paging moves to a later
 * page, so the last page's head describes exactly what the client has by then. Whoever is no member gets undefined.
 */
function pageReader(limit: { records: number; bytes: number }) {
  // The limit is a subquery to hide its size. A planner that takes the vault for smaller than a page, as it does just
  // after an import, would otherwise read and sort all the remaining records for every page.
  const next = sql`
    select id, revision, hash, envelope,
      sum(octet_length(envelope)) over (order by revision, id rows unbounded preceding) - octet_length(envelope) as bytes_before
    from vault.records where vault_id = vaults.id and (revision, id) > (since, after)
    order by revision, id limit (select ${sql.lit(limit.records)})`;
  const select = statementForRows<Row>(
    `${ACCESS_COLUMNS}, since bigint, after uuid`,
    (pulls) => sql`
      select position, revision, head,
        (select revision from vault.transient_indexes where vault_id = vaults.id and is_complete) as index_revision,
        (select string_agg(${PACKED_RECORD}, '' order by revision, id) from (${next}) as next
          where bytes_before < ${sql.lit(limit.bytes)}) as records
      from ${pulls} as pulls join vault.vaults on id = ${memberVaultId(ACCESS_OF_ROW)} ${PREPARED}`,
  );

  function pageOf(vault: Row): VaultPage {
    const { records, envelopeBytes } = unpackRecords(vault.records ?? Buffer.alloc(0));
    return {
      revision: vault.revision,
      head: vault.head?.toString('base64url') ?? null,
      records,
      more: records.length === limit.records || envelopeBytes >= limit.bytes,
      indexRevision: vault.index_revision,
    };
  }

  return async (db: Db, pulls: Pull[]) =>
    byPosition(pulls.length, await select(db, pulls)).map((vault) => vault && pageOf(vault));
}

const readFullPages = pageReader({ records: PAGE_RECORDS, bytes: 4 * 1024 * 1024 });
/** As much as a pull may read while others wait in the same statement. */
const readSmallPages = pageReader({ records: 16, bytes: 32 * 1024 });

function emptyPage(access: VaultAccess): VaultPage {
  requireOwnVault(access);
  return { revision: 0, head: null, records: [], more: false, indexRevision: null };
}

export async function pull(db: Db, access: VaultAccess, since: number, after = LAST_ID): Promise<VaultPage> {
  const [page] = await readFullPages(db, [{ since, after, ...access }]);
  return page ?? emptyPage(access);
}

/**
 * Gives the same pages as `pull`. Most pulls find little or nothing, so those that arrive together share a statement,
 * and one that finds more there is read again alone.
 */
export function createPuller(db: Db) {
  const pullInBatch = batched(BATCH_PULLS, (pulls: Pull[]) => readSmallPages(db, pulls));
  return async (access: VaultAccess, since: number, after?: string): Promise<VaultPage> => {
    // These are downloading a whole vault, or are in the midst of many changes.
    if (since === 0 || after !== undefined) return pull(db, access, since, after);
    const page = (await pullInBatch({ since, after: LAST_ID, ...access })) ?? emptyPage(access);
    return page.more ? pull(db, access, since) : page;
  };
}
