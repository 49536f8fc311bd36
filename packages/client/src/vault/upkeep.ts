/**
 * What an open vault does unasked. Each task works out what is due from the vault and the server, so one that was cut
 * short goes on when the vault is next open.
 */
import { type Feature, isFeature, type LoginService } from '@holdfast/contracts';
import { emptyOldTrash, type HealthMonitor, hostsOf, type openExposure, type SyncEngine } from '@holdfast/vault-core';
import { inBackground } from './background.ts';

interface Parts {
  engine: SyncEngine;
  health: HealthMonitor;
  logins: ReturnType<typeof openExposure>['logins'];
  /** The server keeps findings and linked logins only for the user's own vault. */
  isOwn: boolean;
  /** False for a viewer. */
  canWrite: () => boolean;
  serverTime: number;
  can: (feature: Feature) => boolean;
}

export function startUpkeep({ engine, health, logins, isOwn, canWrite, serverTime, can }: Parts, signal: AbortSignal) {
  const isSettled = () => engine.status.syncedAt !== null && !engine.status.syncing;
  const tidyAndReport = inBackground(signal, async () => {
    if (isSettled() && !engine.status.blocked && canWrite()) await emptyOldTrash(engine, serverTime);
    // Rating needs no server, so an import made offline gets it too.
    if (!engine.status.syncing && !engine.status.blocked && can('health')) await health.rateUnrated();
    if (isOwn && isSettled() && can('health')) await health.report();
  });
  // On its own, since it can take minutes and must not hold up alerts.
  const checkLeaks = inBackground(signal, async () => {
    if (!isSettled() || !can('health')) return;
    if ((await engine.index()).list().some((item) => item.passwordHash && hostsOf(item).length > 0))
      void health.loadCatalogue();
    await health.checkLeaks();
    reportLogins();
  });
  // One for each service, so that a team's that hangs holds up no other's verdicts.
  const reporters = new Map<string, () => void>();
  const reporterFor = ({ name, feature }: LoginService) =>
    inBackground(signal, async () => {
      if (isSettled() && (feature === undefined || (isFeature(feature) && can(feature)))) await logins.keepUp(name);
    });
  const reportLogins = inBackground(signal, async () => {
    if (!isOwn) return;
    for (const service of await logins.services()) {
      const report = reporters.get(service.name) ?? reporterFor(service);
      reporters.set(service.name, report);
      report();
    }
  });
  return {
    afterChange() {
      tidyAndReport();
      checkLeaks();
      reportLogins();
    },
    afterCatalogue() {
      tidyAndReport();
      reportLogins();
    },
  };
}
