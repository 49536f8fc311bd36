import { createHash, timingSafeEqual } from 'node:crypto';
import { ApiError, planAllows, planNeededFor, PLANS, type Route } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';
import type { Access } from './sessions/session-table.ts';

/**
 * Browsers say where a request comes from, and pages cannot forge that. A request that says nothing is not from a
 * browser, so it carries no cookie that its sender does not own.
 */
export function requireSameOrigin(
  { method, headers }: Pick<FastifyRequest, 'method' | 'headers'>,
  publicUrl: string,
): void {
  const { origin, host, 'sec-fetch-site': site } = headers;
  const allowed = site
    ? site === 'same-origin' || (site === 'none' && method === 'GET')
    : origin === undefined || origin === publicUrl || origin === `http://${host}`;
  if (!allowed) throw new ApiError('cross-site-request');
}

/** A locked session can do no more than an anonymous caller: whoever sits at that browser could otherwise wreck the vault. */
export function requireAccess(route: Route, access: Access | undefined, expectedUser: unknown): void {
  if (access?.isCredential && !route.credential) throw new ApiError('credential-limited');
  if (route.public) return;
  if (!access || (expectedUser !== undefined && expectedUser !== access.userId)) throw new ApiError('signed-out');
  if (!access.resumeKey && !access.isCredential) throw new ApiError('locked');
  if (access.isClosed && !route.whileClosed) throw new ApiError('account-closed');
  if (route.feature && !planAllows(access.plan, route.feature)) {
    const plan = planNeededFor(route.feature);
    throw new ApiError('plan-required', `This feature needs the ${PLANS[plan].name} plan.`, { plan });
  }
  if (route.proof && !access.isProved) throw new ApiError('proof-required');
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export function requireOperator(authorization: string | undefined, token: string): void {
  if (!timingSafeEqual(digest(authorization ?? ''), digest(`Bearer ${token}`))) throw new ApiError('operator-only');
}
