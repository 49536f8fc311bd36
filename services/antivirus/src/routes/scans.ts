import { antivirusRoutes as routes } from '@holdfast/contracts';
import { bodySizeOf } from '@holdfast/service-kit';
import type { AntivirusContext } from '../context.ts';
import { withUserLock } from '../scans/change.ts';
import { batchReader } from '../scans/read-batch.ts';
import { recordBatch } from '../scans/record-batch.ts';
import { scanBatch } from '../scans/scan-batch.ts';
import {
  continueScan,
  endScan,
  listScans,
  requireEngine,
  requireIndexesInRange,
  requireRunning,
  startScan,
} from '../scans/scans.ts';
import { readReport } from '../threats/threats.ts';

const SCANS_PER_HOUR = { account: 300, address: 3000 };

export function addScanRoutes(context: AntivirusContext): void {
  const { route, db, engines, limiter } = context;

  route(routes.listVirusScans, ({ caller }) => listScans(db, caller.userId));

  route(routes.getScanReport, ({ caller, params }) => readReport(db, caller.userId, params.id));

  route(routes.startVirusScan, async ({ caller, address, body }) => {
    await limiter.spend(
      { name: `scan account ${caller.userId}`, max: SCANS_PER_HOUR.account, minutes: 60 },
      { name: `scan address ${address}`, max: SCANS_PER_HOUR.address, minutes: 60 },
    );
    const engine = await engines.ready(body.engine);
    return withUserLock(context, caller.userId, (change) => startScan(change, caller.deviceId, engine, body));
  });

  route(routes.reportScanResults, async ({ caller, params, body: { first, results } }) => {
    const scan = await requireRunning(db, caller.userId, params.id);
    requireEngine(scan, 'basic');
    requireIndexesInRange(scan, first, results.length);
    return withUserLock(context, caller.userId, (change) => recordBatch(change, scan.id, first, results));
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
    requireIndexesInRange(scan, manifest.first, manifest.files.length);
    const results = await scanBatch(clamav, manifest, reader, gone.signal);
    return withUserLock(context, caller.userId, (change) => recordBatch(change, scan.id, manifest.first, results));
  });

  route(routes.continueVirusScan, ({ caller, params }) =>
    withUserLock(context, caller.userId, (change) => continueScan(change, params.id)),
  );

  route(routes.endVirusScan, ({ caller, params, body }) =>
    withUserLock(context, caller.userId, (change) => endScan(change, params.id, body.status)),
  );
}
