import { ApiError, sessionRoutes, type SessionState } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { SESSION_COOKIE } from './cookies.ts';
import type { SessionTable } from './session-table.ts';

const OK = { success: true } as const;

export function addSessionRoutes(app: FastifyInstance, table: SessionTable): void {
  addRoute(app, sessionRoutes.getSession, (_, { session: { access } }): SessionState => {
    if (!access) return { state: 'signed-out' };
    return { state: access.resumeKey ? 'unlocked' : 'locked', userId: access.userId, username: access.username };
  });

  addRoute(app, sessionRoutes.getResumeKey, (_, { session: { access } }) => {
    if (!access?.resumeKey) throw new ApiError('locked');
    return { key: access.resumeKey };
  });

  addRoute(app, sessionRoutes.reportActivity, async (_, { session }) => {
    await table.extend(session.sessionId);
    return OK;
  });

  addRoute(app, sessionRoutes.lock, async (_, { session }) => {
    await table.lock(session.sessionId);
    return OK;
  });

  addRoute(app, sessionRoutes.logout, async (_, { session }, reply) => {
    await session.destroy();
    reply.clearCookie(SESSION_COOKIE);
    return OK;
  });
}
