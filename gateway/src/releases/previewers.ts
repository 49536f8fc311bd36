/**
 * Users who get a remote's staged release whatever its share. A team hands out a code, and users enter it themselves, so
 * nothing that a release token can call takes or gives the name of an account.
 */
import { randomBytes } from 'node:crypto';
import { ApiError, PREVIEW_CODE_DAYS, registryRoutes } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Kysely, sql } from 'kysely';
import { registryFor, servedStaged } from './audience.ts';
import { type Change, findRemote, type ReleaseLogEntry, rowOf } from './change.ts';
import type { Registry } from './registry.ts';
import type { Db } from './tables.ts';
import { hashOf } from './tokens.ts';

export const createPreviewCode = () => `hfp_${randomBytes(16).toString('hex')}`;

/** It replaces the remote's last code. */
export async function setPreviewCode(change: Change, code: string): Promise<ReleaseLogEntry> {
  findRemote(change, change.remote);
  await rowOf(change);
  await change.trx
    .updateTable('remotes')
    .set({
      preview_code_hash: hashOf(code),
      preview_code_expires_at: sql`now() + make_interval(days => ${PREVIEW_CODE_DAYS})`,
    })
    .where('name', '=', change.remote)
    .execute();
  return { action: 'preview code issued' };
}

export async function resetPreviewers(change: Change): Promise<ReleaseLogEntry> {
  const { trx, remote } = change;
  findRemote(change, remote);
  await trx
    .updateTable('remotes')
    .set({ preview_code_hash: null, preview_code_expires_at: null })
    .where('name', '=', remote)
    .execute();
  await trx.deleteFrom('previewers').where('remote', '=', remote).execute();
  return { action: 'previewers removed' };
}

export async function countPreviewers(db: Db, remote: string): Promise<number> {
  const { count } = await db
    .selectFrom('previewers')
    .select(sql<number>`count(*)::int`.as('count'))
    .where('remote', '=', remote)
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * Runs in a restore's own transaction, since any previewer in the dump may have left after it. Resolves to the staged
 * releases, which stay.
 */
export async function resetAllPreviewers(trx: Kysely<unknown>) {
  await sql`update gateway.remotes set preview_code_hash = null, preview_code_expires_at = null`.execute(trx);
  await sql`with removed as (delete from gateway.previewers returning remote)
    insert into gateway.release_log (remote, action, actor, note)
    select distinct remote, 'previewers removed', 'restore', '' from removed`.execute(trx);
  const { rows } = await sql<{ remote: string; release: number; percent: number }>`
    select name as remote, staged as release, staged_percent as percent from gateway.remotes
    where staged is not null order by name`.execute(trx);
  return rows;
}

function userOf({ session }: FastifyRequest): string {
  if (!session.access) throw new ApiError('signed-out');
  return session.access.userId;
}

export function addPreviewerRoutes(app: FastifyInstance, db: Db, readRegistry: () => Promise<Registry>): void {
  async function previewedBy(userId: string): Promise<string[]> {
    const rows = await db.selectFrom('previewers').select('remote').where('user_id', '=', userId).execute();
    return rows.map(({ remote }) => remote);
  }

  addRoute(app, registryRoutes.getUserRegistry, async (_, request) => {
    const userId = userOf(request);
    return registryFor(await readRegistry(), userId, await previewedBy(userId));
  });

  addRoute(app, registryRoutes.listPreviews, async (_, request) => {
    const previewed = await previewedBy(userOf(request));
    if (previewed.length === 0) return [];
    return (await readRegistry()).remotes
      .filter(({ name }) => previewed.includes(name))
      .map((status) => ({ remote: status.name, release: servedStaged(status)?.release ?? null }));
  });

  addRoute(app, registryRoutes.joinPreview, ({ body }, request) =>
    db.transaction().execute(async (trx) => {
      // The lock makes a reset wait for this, or this for the reset.
      const found = await trx
        .selectFrom('remotes')
        .select('name as remote')
        .where('preview_code_hash', '=', hashOf(body.code))
        .where('preview_code_expires_at', '>', sql<Date>`now()`)
        .forShare()
        .executeTakeFirst();
      if (!found) throw new ApiError('not-found', 'That preview code is wrong, or no longer valid. Ask for a new one.');
      await trx
        .insertInto('previewers')
        .values({ user_id: userOf(request), remote: found.remote })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return found;
    }),
  );

  addRoute(app, registryRoutes.leavePreview, async ({ body }, request) => {
    await db
      .deleteFrom('previewers')
      .where('user_id', '=', userOf(request))
      .where('remote', '=', body.remote)
      .execute();
    return { success: true } as const;
  });
}
