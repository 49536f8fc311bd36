import { antivirusRoutes as routes } from '@holdfast/contracts';
import type { AntivirusContext } from '../context.ts';
import { withUserLock } from '../scans/change.ts';
import { quarantineThreat, reopenThreat, resolveThreat, restoreThreat } from '../threats/marks.ts';
import { clearSightings, listClearable } from '../threats/recheck.ts';
import { deleteHistory, listThreats } from '../threats/threats.ts';

const OK = { success: true } as const;

export function addThreatRoutes(context: AntivirusContext): void {
  const { route, db } = context;

  route(routes.listThreats, ({ caller }) => listThreats(db, caller.userId));

  route(routes.listSightings, ({ caller, query }) => listClearable(db, caller, query));

  route(routes.clearSightings, async ({ caller, body }) => ({
    cleared: await withUserLock(context, caller.userId, (change) => clearSightings(change, caller, body)),
  }));

  route(routes.resolveThreat, async ({ caller, params }) => {
    await withUserLock(context, caller.userId, (change) => resolveThreat(change, params.id));
    return OK;
  });

  route(routes.reopenThreat, async ({ caller, params }) => {
    await withUserLock(context, caller.userId, (change) => reopenThreat(change, params.id));
    return OK;
  });

  route(routes.reportQuarantine, async ({ caller, params, body }) => {
    await withUserLock(context, caller.userId, (change) =>
      body.isQuarantined
        ? quarantineThreat(change, params.id, caller.deviceId)
        : restoreThreat(change, params.id, caller.deviceId, body.restoredAs),
    );
    return OK;
  });

  route(routes.forgetAntivirus, async ({ caller }) => {
    await withUserLock(context, caller.userId, deleteHistory);
    return OK;
  });
}
