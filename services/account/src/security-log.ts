import { safetyRoutes } from '@holdfast/contracts';
import { SECURITY_EVENTS } from '@holdfast/security-core';
import type { AccountContext } from './context.ts';

const PAGE = 50;
const TITLES = new Map(Object.entries(SECURITY_EVENTS).map(([kind, { title }]) => [kind, title]));

export async function serveSecurityLog({ route, db, change, consume }: AccountContext): Promise<void> {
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

  await consume('log', 'vault.exported', ({ id, data: { userId, deviceId, address } }) =>
    change({ userId, address }, (account) => {
      // Named only now, since the export stands even if its device has been signed out since.
      account.actor.deviceId = deviceId;
      return account.log('exported', null, id);
    }),
  );
}
