import { Readable } from 'node:stream';
import { ApiError } from '@holdfast/contracts';
import type { Db } from '../tables.ts';
import { memberVaultId, requireOwnVault, type VaultAccess } from '../vaults/access.ts';

/** Each piece is one statement, so a slow reader holds no connection. */
async function* piecesOf(db: Db, indexId: string, count: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < count; position++) {
    const piece = await db
      .selectFrom('transient_index_pieces')
      .select('bytes')
      .where('index_id', '=', indexId)
      .where('position', '=', position)
      .executeTakeFirst();
    // It was dropped or replaced meanwhile. This breaks the download off, so that it cannot be taken for a whole one.
    if (!piece) throw noIndex();
    yield piece.bytes;
  }
}

const noIndex = () => new ApiError('not-found', 'This vault has no index.');

export async function downloadIndex(db: Db, access: VaultAccess): Promise<Readable> {
  const row = await db
    .selectFrom('vaults')
    .leftJoin('transient_indexes as indexes', (join) =>
      join.onRef('indexes.vault_id', '=', 'vaults.id').on('is_complete', '=', true),
    )
    .select(['indexes.id', 'piece_count'])
    .where('vaults.id', '=', memberVaultId(access))
    .executeTakeFirst();
  if (!row) requireOwnVault(access);
  if (!row?.id || !row.piece_count) throw noIndex();
  return Readable.from(piecesOf(db, row.id, row.piece_count), { objectMode: false });
}
