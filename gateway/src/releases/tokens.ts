import { createHash, randomBytes } from 'node:crypto';
import { ApiError, RELEASE_TOKEN_PREFIX, releaseRoutes } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Kysely, sql } from 'kysely';
import type { Db } from './tables.ts';

export const OPERATOR = 'operator';

export const hashOf = (token: string) => createHash('sha256').update(token).digest();

export const hasReleaseToken = ({ headers }: FastifyRequest) =>
  headers.authorization?.startsWith(`Bearer ${RELEASE_TOKEN_PREFIX}`) === true;

/** Resolves to the token's name, if it is one for the remote in the request's address. */
export async function requireReleaseToken(db: Db, { headers, params }: FastifyRequest): Promise<string> {
  const token = await db
    .selectFrom('release_tokens')
    .select(['name', 'remote'])
    .where('token_hash', '=', hashOf(headers.authorization?.slice('Bearer '.length) ?? ''))
    .executeTakeFirst();
  if (!token || token.remote !== (params as { remote?: string }).remote) throw new ApiError('release-token');
  return `token ${token.name}`;
}

/** Runs in a restore's own transaction, since any token in the dump may have been revoked after it. */
export async function revokeReleaseTokens(trx: Kysely<unknown>): Promise<{ remote: string; name: string }[]> {
  const { rows } = await sql<{ remote: string; name: string }>`
    with revoked as (delete from gateway.release_tokens returning remote, name)
    insert into gateway.release_log (remote, action, actor, note)
    select remote, 'token revoked', 'restore', name from revoked returning remote, note as name`.execute(trx);
  return rows;
}

export function addTokenRoutes(app: FastifyInstance, db: Db): void {
  const note = (trx: Db, action: string, { remote, name }: { remote: string; name: string }) =>
    trx.insertInto('release_log').values({ remote, action, actor: OPERATOR, note: name }).execute();

  addRoute(app, releaseRoutes.listReleaseTokens, async () => {
    const rows = await db.selectFrom('release_tokens').selectAll().orderBy('remote').orderBy('created_at').execute();
    return rows.map((row) => ({ ...row, createdAt: row.created_at.toISOString() }));
  });

  addRoute(app, releaseRoutes.addReleaseToken, ({ body }) =>
    db.transaction().execute(async (trx) => {
      const [id, token] = [crypto.randomUUID(), RELEASE_TOKEN_PREFIX + randomBytes(32).toString('base64url')];
      await trx
        .insertInto('release_tokens')
        .values({ id, ...body, token_hash: hashOf(token) })
        .execute();
      await note(trx, 'token issued', body);
      return { id, token };
    }),
  );

  addRoute(app, releaseRoutes.revokeReleaseToken, ({ params }) =>
    db.transaction().execute(async (trx) => {
      const token = await trx
        .deleteFrom('release_tokens')
        .where('id', '=', params.id)
        .returningAll()
        .executeTakeFirst();
      if (!token) throw new ApiError('not-found', 'There is no such release token.');
      await note(trx, 'token revoked', token);
      return { success: true } as const;
    }),
  );
}
