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

const holders = new WeakMap<FastifyRequest, string>();

/** Looks up whose token a request has. */
export async function identifyService(db: Db, request: FastifyRequest): Promise<void> {
  const [, token] = /^Bearer (.+)$/.exec(request.headers.authorization ?? '') ?? [];
  const holder =
    token &&
    (await db.selectFrom('team_services').select('name').where('token_hash', '=', hashOf(token)).executeTakeFirst());
  if (holder) holders.set(request, holder.name);
}

/** Not its address, which users may share, and by route, so that its own flood of events delays no erasure. */
export function serviceRateKey(request: FastifyRequest): string | undefined {
  const holder = holders.get(request);
  return holder && `service ${holder} ${request.routeOptions.url}`;
}

/** Throws unless the request has the token of the service in its address. */
export function requireServiceToken(request: FastifyRequest): void {
  const holder = holders.get(request);
  if (!holder || holder !== (request.params as { service?: string }).service) throw new ApiError('service-token');
}

/** Runs in a restore's own transaction, since any token in the dump may have been replaced after it. */
export async function revokeServiceTokens(trx: Kysely<unknown>): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    update gateway.team_services set token_hash = null returning name`.execute(trx);
  return rows.map(({ name }) => name);
}
