import type { Readable } from 'node:stream';
import { type Chunk, readChunks as readFrames, writeChunks } from '@holdfast/backup-core/frames';
import { ApiError, BACKUP_LIMITS, backupRoutes, hasCode } from '@holdfast/contracts';
import type { Caller } from '@holdfast/service-kit';
import type { BackupContext } from '../context.ts';
import { withBuffer } from '../packs/buffers.ts';
import { claimChunks } from '../packs/claim.ts';
import { readChunks } from '../packs/read-chunks.ts';
import { storeChunks } from '../packs/write-chunks.ts';
import { requireIndexQuota } from '../quota/index-quota.ts';
import { baselinesOf, sameNameBaselinesOf } from '../snapshots/baselines.ts';
import { emitChanged, withUserLock } from '../snapshots/change.ts';
import { complete } from '../snapshots/complete.ts';
import { noteHeartbeat } from '../snapshots/heartbeat.ts';
import { keysOf } from '../snapshots/manifest-keys.ts';
import {
  detail,
  findCompleted,
  keyRetired,
  noSuchBackup,
  requireUnderDailyLimit,
  snapshotsOf,
  updateUnfinished,
} from '../snapshots/snapshots.ts';
import { NOW } from '../snapshots/time.ts';
import { idPrefixOf, mayUpload, writerOf } from '../snapshots/writers.ts';

const SNAPSHOTS_A_DAY = 500;
const OK = { success: true } as const;

async function readUpload(body: Readable, buffer: Buffer<ArrayBuffer>): Promise<Chunk[]> {
  let length = 0;
  for await (const part of body as AsyncIterable<Buffer>) length += part.copy(buffer, length);
  try {
    const chunks = readFrames(buffer.subarray(0, length), BACKUP_LIMITS.idsAtOnce);
    if (chunks.every((chunk) => chunk.bytes.length > 0)) return chunks;
  } catch (error) {
    if (!hasCode(error, 'bad-frames')) throw error;
  }
  throw new ApiError(
    'invalid-request',
    `The body must be whole frames of at most ${BACKUP_LIMITS.idsAtOnce} sealed chunks.`,
  );
}

export function addFolderBackupRoutes(context: BackupContext): void {
  const { route, db } = context;

  /** A writer may add only to a snapshot of a folder that it began itself. */
  async function draftOf({ caller, params: { id } }: { caller: Caller; params: { id: string } }) {
    const { userId } = caller;
    const { writer, completed_at } = await db
      .selectFrom('snapshots')
      .select(['writer', 'completed_at'])
      .where('user_id', '=', userId)
      .where('id', '=', id)
      .where('type', '=', 'folder')
      .executeTakeFirstOrThrow(noSuchBackup);
    if (!completed_at && writer !== writerOf(caller)) throw noSuchBackup();
    return { userId, id };
  }

  async function draftWithinQuota(call: Parameters<typeof draftOf>[0]) {
    const draft = await draftOf(call);
    await requireIndexQuota(context, draft.userId);
    return draft;
  }

  route(
    backupRoutes.startFolderBackup,
    ({ caller, body: { source, formerSources = [], families = [], keyId, header } }) =>
      withUserLock(context, caller.userId, async (trx, emit) => {
        const [{ userId }, writer] = [caller, writerOf(caller)];
        if (keyId !== (await keysOf(trx, userId)).keyId) throw keyRetired();
        const family = families.at(-1) ?? null;
        const begun = { header, family, key_id: keyId, former_sources: JSON.stringify(formerSources) };
        const resumed = await trx
          .updateTable('snapshots')
          .set({ ...begun, started_at: NOW, touched_at: NOW, stopped_by: null })
          .where('user_id', '=', userId)
          .where('source', '=', source)
          .where('writer', '=', writer)
          .where('key_id', '=', keyId)
          .where('completed_at', 'is', null)
          .returning('id')
          .executeTakeFirst();
        if (!resumed) await requireUnderDailyLimit(trx, userId, 'folder', SNAPSHOTS_A_DAY);
        const values = { user_id: userId, type: 'folder', reason: 'manual', source, writer, ...begun } as const;
        const { id } =
          resumed ?? (await trx.insertInto('snapshots').values(values).returning('id').executeTakeFirstOrThrow());
        const previous = await snapshotsOf(trx, userId)
          .select('pages')
          .where('source', '=', source)
          .where('writer', '=', writer)
          .where('completed_at', 'is not', null)
          .limit(1)
          .executeTakeFirst();
        const { lastGood, others } = await baselinesOf(trx, { ...values, former_sources: formerSources });
        const namesakes = lastGood || others.length > 0 ? [] : await sameNameBaselinesOf(trx, userId, families);
        emitChanged(emit, userId);
        return {
          id,
          isResumed: resumed !== undefined,
          idPrefix: idPrefixOf(writer),
          previous: previous ? detail(previous) : null,
          lastGood: lastGood ? detail(lastGood) : null,
          others: others.map(detail),
          namesakes: namesakes.map(detail),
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
    missing: await claimChunks(context, await draftWithinQuota(call), call.body.ids),
  }));

  route(backupRoutes.uploadChunks, async (call) => {
    const draft = await draftWithinQuota(call);
    const idPrefix = idPrefixOf(writerOf(call.caller));
    await withBuffer(async (buffer) => {
      const chunks = await readUpload(call.bytes, buffer);
      if (!chunks.every(({ id }) => mayUpload(idPrefix, id)))
        throw new ApiError('invalid-request', 'A chunk’s id belongs to another writer. Start it with your idPrefix.');
      await storeChunks(context, draft, chunks);
    });
    return OK;
  });

  route(backupRoutes.commitBackup, async (call) => {
    const { ids, ...contents } = call.body;
    return complete(context, await draftWithinQuota(call), { ...contents, revision: null }, ids);
  });

  route(backupRoutes.sendBackupHeartbeat, async (call) => {
    await noteHeartbeat(context, await draftOf(call));
    return OK;
  });

  route(backupRoutes.stopBackup, async (call) => {
    const { userId, id } = await draftOf(call);
    await withUserLock(context, userId, async (trx, emit) => {
      await updateUnfinished(trx, userId, id, { stopped_by: call.body.cause });
      emitChanged(emit, userId);
    });
    return OK;
  });
}
