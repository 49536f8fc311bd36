import { safetyRoutes } from '@holdfast/contracts';
import { SECURITY_EVENTS } from '@holdfast/security-core';
import type { AccountContext } from '../context.ts';

const PAGE = 50;
const TITLES = new Map(Object.entries(SECURITY_EVENTS).map(([kind, { title }]) => [kind, title]));

export function addSecurityLogRoutes({ route, db }: AccountContext): void {
  route(safetyRoutes.listSecurityEvents, async ({ caller, query }) => {
    const rows = await db
      .selectFrom('security_events')
      .selectAll()
      .where('user_id', '=', caller.userId)
      .where('position', '<', query.before ?? Number.MAX_SAFE_INTEGER)
      .orderBy('position', 'desc')
      .limit(PAGE + 1)
      .execute();
    const events = rows
      .slice(0, PAGE)
      .map((row) => ({ ...row, title: TITLES.get(row.kind) ?? row.kind, createdAt: row.created_at.toISOString() }));
    return { events, more: rows.length > PAGE };
  });
}
