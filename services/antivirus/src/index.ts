import { antivirusRoutes as routes } from '@holdfast/contracts';
import { bodySizeOf, type Caller, createRateLimiter, defineService, randomSecret } from '@holdfast/service-kit';
import { checkEngine } from './check.ts';
import { quarantineThreat, reopenThreat, resolveThreat, restoreThreat } from './marks.ts';
import firstMigration from './migrations/0001-antivirus.ts';
import sightingsMigration from './migrations/0002-sightings.ts';
import { openEngines } from './open-engines.ts';
import { batchReader } from './read-batch.ts';
import { clearSightings, listClearable } from './recheck.ts';
import { recordBatch } from './record-batch.ts';
import { scanBatch } from './scan-batch.ts';
import {
  continueScan,
  endScan,
  interruptSilentScans,
  listScans,
  requireEngine,
  requirePlaces,
  requireRunning,
  startScan,
} from './scans.ts';
import { type AntivirusTables, type Change, changeFor } from './tables.ts';
import { forgetEverything, listThreats, readReport } from './threats.ts';

const SCANS_PER_HOUR = { account: 300, address: 3000 };
const OK = { success: true } as const;

export const antivirusService = defineService<AntivirusTables>({
  name: 'antivirus',
  migrations: { '0001-antivirus': firstMigration, '0002-sightings': sightingsMigration },
  async setUp(context) {
    const { route, db, every, secrets } = context;
    const engines = await openEngines(context);
    const limiter = createRateLimiter(db, randomSecret(secrets, 'antivirus-rate-limit-key'));
    const change = <Result>({ userId }: Caller, work: (change: Change) => Promise<Result>) =>
      changeFor(context, userId, work);

    context.check(async () => checkEngine(await engines.state()));
    every('Ending silent scans', 10_000, () => interruptSilentScans(context));
    every('Sweeping rate limits', 3_600_000, () => limiter.sweep());

    route(routes.getScanEngine, () => engines.state());
    route(routes.getScanRules, async () => engines.rules);
    route(routes.listVirusScans, ({ caller }) => listScans(db, caller.userId));
    route(routes.getScanReport, ({ caller, params }) => readReport(db, caller.userId, params.id));
    route(routes.listThreats, ({ caller }) => listThreats(db, caller.userId));

    route(routes.startVirusScan, async ({ caller, address, body }) => {
      await limiter.spend(
        { name: `scan account ${caller.userId}`, max: SCANS_PER_HOUR.account, minutes: 60 },
        { name: `scan address ${address}`, max: SCANS_PER_HOUR.address, minutes: 60 },
      );
      const engine = await engines.ready(body.engine);
      return change(caller, (own) => startScan(own, caller.deviceId, engine, body));
    });

    route(routes.reportScanResults, async ({ caller, params, body: { first, results } }) => {
      const scan = await requireRunning(db, caller.userId, params.id);
      requireEngine(scan, 'basic');
      requirePlaces(scan, first, results.length);
      return change(caller, (own) => recordBatch(own, scan.id, first, results));
    });

    route(routes.scanFiles, async ({ caller, params, bytes, reply }) => {
      const gone = new AbortController();
      reply.raw.once('close', () => {
        gone.abort();
      });
      const scan = await requireRunning(db, caller.userId, params.id);
      requireEngine(scan, 'clamav');
      const clamav = engines.requireClamav();
      const reader = batchReader(bytes, bodySizeOf(reply.request));
      const manifest = await reader.manifest();
      requirePlaces(scan, manifest.first, manifest.files.length);
      const results = await scanBatch(clamav, manifest, reader, gone.signal);
      return change(caller, (own) => recordBatch(own, scan.id, manifest.first, results));
    });

    route(routes.continueVirusScan, ({ caller, params }) => change(caller, (own) => continueScan(own, params.id)));
    route(routes.endVirusScan, ({ caller, params, body }) =>
      change(caller, (own) => endScan(own, params.id, body.status)),
    );

    route(routes.listSightings, ({ caller, query }) => listClearable(db, caller, query));
    route(routes.clearSightings, async ({ caller, body }) => ({
      cleared: await change(caller, (own) => clearSightings(own, caller, body)),
    }));

    route(routes.resolveThreat, async ({ caller, params }) => {
      await change(caller, (own) => resolveThreat(own, params.id));
      return OK;
    });

    route(routes.reopenThreat, async ({ caller, params }) => {
      await change(caller, (own) => reopenThreat(own, params.id));
      return OK;
    });

    route(routes.reportQuarantine, async ({ caller, params, body }) => {
      await change(caller, (own) =>
        body.isQuarantined
          ? quarantineThreat(own, params.id, caller.deviceId)
          : restoreThreat(own, params.id, caller.deviceId, body.restoredAs),
      );
      return OK;
    });

    route(routes.forgetAntivirus, async ({ caller }) => {
      await change(caller, forgetEverything);
      return OK;
    });
  },
});
