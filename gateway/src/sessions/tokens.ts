/**
 * The browser extension's session is a bearer token, since a cookie would be shared with the web app. A request that
 * names a token, even the placeholder before sign-in, neither reads nor sets a cookie.
 */
import { randomBytes } from 'node:crypto';
import { SESSION_TOKEN_HEADER, SESSION_TOKEN_PREFIX } from '@holdfast/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { SessionTable } from './session-table.ts';

const SCHEME = 'Bearer ';
/** Longer than the id in a cookie, so that one can never pass for the other. */
const TOKEN_FORMAT = new RegExp(`^${SESSION_TOKEN_PREFIX}[\\w-]{43}$`);

type Request = Pick<FastifyRequest, 'headers'>;

export function usesToken({ headers }: Request): boolean {
  return headers.authorization?.startsWith(SCHEME + SESSION_TOKEN_PREFIX) ?? false;
}

function tokenOf({ headers }: Request): string | undefined {
  const token = headers.authorization?.slice(SCHEME.length) ?? '';
  return TOKEN_FORMAT.test(token) ? token : undefined;
}

/** The id under which the table knows the request's session, of either kind. */
export function sessionIdOf(request: FastifyRequest): string {
  return usesToken(request) ? (tokenOf(request) ?? '') : request.session.sessionId;
}

export async function findTokenSession(request: Request, table: SessionTable) {
  const token = tokenOf(request);
  return token === undefined ? undefined : table.find(token);
}

export async function startTokenSession(reply: FastifyReply, table: SessionTable, userId: string, deviceId: string) {
  const token = SESSION_TOKEN_PREFIX + randomBytes(32).toString('base64url');
  await table.end(sessionIdOf(reply.request));
  // The extension locks itself, and must be able to send its saves after an outage of any length.
  await table.start(token, userId, deviceId, { locksWhenIdle: false });
  reply.header(SESSION_TOKEN_HEADER, token);
}
