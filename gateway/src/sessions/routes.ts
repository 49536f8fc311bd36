import { ApiError, sessionRoutes, type SessionState } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { SESSION_COOKIE } from './cookies.ts';
import type { SessionTable } from './session-table.ts';
import { sessionIdOf, usesToken } from './tokens.ts';

const OK = { success: true } as const;

export function addSessionRoutes(app: FastifyInstance, table: SessionTable): void {
  addRoute(app, sessionRoutes.getSession, (_, { session: { access } }): SessionState => {
    if (!access) return { state: 'signed-out' };
    return { state: access.resumeKey ? 'unlocked' : 'locked', userId: access.userId, username: access.username };
  });

  addRoute(app, sessionRoutes.getResumeKey, (_, { session: { access } }) => {
    if (!access?.resumeKey) throw new ApiError('locked');
    return { key: access.resumeKey() };
  });

  addRoute(app, sessionRoutes.reportActivity, async ({ query }, request) => {
    if (!usesToken(request)) await table.extend(sessionIdOf(request), query.idleMinutes);
    return OK;
  });

  addRoute(app, sessionRoutes.lock, async (_, request) => {
    await table.lock(sessionIdOf(request));
    return OK;
  });

  addRoute(app, sessionRoutes.logout, async (_, request, reply) => {
    if (usesToken(request)) await table.end(sessionIdOf(request));
    else {
      await request.session.destroy();
      reply.clearCookie(SESSION_COOKIE);
    }
    return OK;
  });
}
