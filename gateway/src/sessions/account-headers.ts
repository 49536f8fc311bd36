import { PROVED_HEADER, SIGNED_IN_HEADER } from '@holdfast/service-kit';
import type { FastifyReply } from 'fastify';
import { startSession } from './cookies.ts';
import type { SessionTable } from './session-table.ts';
import { sessionIdOf, startTokenSession, usesToken } from './tokens.ts';

/** Starts, ends or marks sessions as the headers of `account`'s response ask. */
export async function applySessionHeaders(
  reply: FastifyReply,
  headers: Record<string, unknown>,
  table: SessionTable,
): Promise<void> {
  const [{ request }, signedIn] = [reply, headers[SIGNED_IN_HEADER]];
  const [userId, deviceId, endsOthers] = typeof signedIn === 'string' ? signedIn.split(' ') : [];
  if (PROVED_HEADER in headers) await table.prove(sessionIdOf(request));
  if (userId && endsOthers) await table.endAll(userId);
  if (!userId || !deviceId) return;
  await (usesToken(request)
    ? startTokenSession(reply, table, userId, deviceId)
    : startSession(request, userId, deviceId));
}
