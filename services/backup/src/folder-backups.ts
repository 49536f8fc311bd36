import type { Readable } from 'node:stream';
import { type Chunk, readChunks as readFrames, writeChunks } from '@holdfast/backup-core/frames';
import { ApiError, BACKUP_LIMITS, backupRoutes, hasCode } from '@holdfast/contracts';
import { withBuffer } from './buffers.ts';
import { claimChunks } from './claim.ts';
import { complete } from './complete.ts';
import { announce, type BackupContext, inTurn, NOW } from './context.ts';
import { readChunks } from './read-chunks.ts';
import {
  detail,
  findCompleted,
  IS_GOOD,
  noSuchBackup,
  requireUnderDailyLimit,
  snapshotsOf,
  touchUnfinished,
} from './snapshots.ts';
import { isVaultPageId } from './vault-snapshots.ts';
import { storeChunks } from './write-chunks.ts';

const SNAPSHOTS_A_DAY = 500;
const OK = { success: true } as const;

async function readUpload(body: Readable, buffer: Buffer<ArrayBuffer>): Promise<Chunk[]> {
  let length = 0;
  for await (const part of body as AsyncIterable<Buffer>) length += part.copy(buffer, length);
  try {
    const chunks = readFrames(buffer.subarray(0, length), BACKUP_LIMITS.idsAtOnce);
    if (chunks.every((chunk) => chunk.bytes.length > 0 && !isVaultPageId(chunk.id))) return chunks;
  } catch (error) {
    if (!hasCode(error, 'bad-frames')) throw error;
  }
  throw new ApiError(
    'invalid-request',
    `The body must be whole frames of at most ${BACKUP_LIMITS.idsAtOnce} sealed chunks.`,
  );
}

export function serveFolderBackups(context: BackupContext): void {
  const { route, db } = context;

  /** A device may add only to a snapshot of a folder. */
  async function draftOf({
    caller: { userId },
    params: { id },
  }: {
    caller: { userId: string };
    params: { id: string };
  }) {
    await db
      .selectFrom('snapshots')
      .select('id')
      .where('user_id', '=', userId)
      .where('id', '=', id)
      .where('type', '=', 'folder')
      .executeTakeFirstOrThrow(noSuchBackup);
    return { userId, id };
  }

  route(backupRoutes.startFolderBackup, ({ caller: { userId }, body: { source, header } }) =>
    inTurn(context, userId, async (trx, emit) => {
      const resumed = await trx
        .updateTable('snapshots')
        .set({ header, started_at: NOW, touched_at: NOW, stopped_by: null })
        .where('user_id', '=', userId)
        .where('source', '=', source)
        .where('completed_at', 'is', null)
        .returning('id')
        .executeTakeFirst();
      if (!resumed) await requireUnderDailyLimit(trx, userId, 'folder', SNAPSHOTS_A_DAY);
      const values = { user_id: userId, type: 'folder', reason: 'manual', source, header } as const;
      const { id } =
        resumed ?? (await trx.insertInto('snapshots').values(values).returning('id').executeTakeFirstOrThrow());
      const completed = snapshotsOf(trx, userId)
        .select('pages')
        .where('source', '=', source)
        .where('completed_at', 'is not', null)
        .limit(1);
      const [previous, lastGood] = [
        await completed.executeTakeFirst(),
        await completed.where(IS_GOOD).executeTakeFirst(),
      ];
      announce(emit, userId);
      return {
        id,
        isResumed: resumed !== undefined,
        previous: previous ? detail(previous) : null,
        lastGood: lastGood ? detail(lastGood) : null,
      };
    }),
  );

  route(backupRoutes.readListing, async (call) => {
    const { userId, id } = await draftOf(call);
    const pages = new Set((await findCompleted(db, userId, id)).pages);
    if (!call.body.ids.every((page) => pages.has(page)))
      throw new ApiError('not-found', 'This backup has no such page.');
    return Buffer.from(writeChunks(await readChunks(context, userId, call.body.ids)).buffer);
  });

  route(backupRoutes.claimChunks, async (call) => ({
    missing: await claimChunks(context, await draftOf(call), call.body.ids),
  }));

  route(backupRoutes.uploadChunks, async (call) => {
    const draft = await draftOf(call);
    await withBuffer(async (buffer) => storeChunks(context, draft, await readUpload(call.bytes, buffer)));
    return OK;
  });

  route(backupRoutes.commitBackup, async (call) => {
    const { ids, ...contents } = call.body;
    return complete(context, await draftOf(call), { ...contents, revision: null }, ids);
  });

  route(backupRoutes.stopBackup, async (call) => {
    const { userId, id } = await draftOf(call);
    await inTurn(context, userId, async (trx, emit) => {
      await touchUnfinished(trx, userId, id);
      await trx.updateTable('snapshots').set({ stopped_by: call.body.cause }).where('id', '=', id).execute();
      announce(emit, userId);
    });
    return OK;
  });
}
