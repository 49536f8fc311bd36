import { createHash, randomBytes } from 'node:crypto';
import { ApiError, SERVICE_TOKEN_PREFIX } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';
import { type Kysely, sql } from 'kysely';
import type { Db } from './tables.ts';

const hashOf = (token: string) => createHash('sha256').update(token).digest();

export function newServiceToken(): { token: string; hash: Buffer } {
  const token = SERVICE_TOKEN_PREFIX + randomBytes(32).toString('base64url');
  return { token, hash: hashOf(token) };
}

/** Throws unless the request has the token of the service in its address. */
export async function requireServiceToken(db: Db, { headers, params }: FastifyRequest): Promise<void> {
  const [, token] = /^Bearer (.+)$/.exec(headers.authorization ?? '') ?? [];
  const holder =
    token &&
    (await db.selectFrom('team_services').select('name').where('token_hash', '=', hashOf(token)).executeTakeFirst());
  if (!holder || holder.name !== (params as { service?: string }).service) throw new ApiError('service-token');
}

/** Runs in a restore's own transaction, since any token in the dump may have been replaced after it. */
export async function revokeServiceTokens(trx: Kysely<unknown>): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    update gateway.team_services set token_hash = null returning name`.execute(trx);
  return rows.map(({ name }) => name);
}
