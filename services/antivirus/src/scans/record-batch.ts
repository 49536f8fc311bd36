import { ApiError, type FileResult, type FileVerdict, SCAN_LIMITS } from '@holdfast/contracts';
import { printablePath } from '@holdfast/file-checks/report';
import type { Insertable } from 'kysely';
import { type AntivirusTables, NOW, type ThreatRow } from '../tables.ts';
import { reportAlerts } from '../threats/alerts.ts';
import { detectionOf, openThreatStore } from '../threats/store-threats.ts';
import { type Change, emitChanged } from './change.ts';
import { requireRunning } from './scans.ts';

/** Batches that touch are stored as one range, so this is reached only by sending them far out of order. */
const MAX_RANGES = 1000;

/** The files whose indexes no earlier batch has counted. */
async function claimIndexes({ trx }: Change, scanId: string, first: number, results: FileResult[]) {
  const files = results.map((result, index) => ({ result, place: first + index }));
  const range = { scan_id: scanId, first_place: first, end_place: first + files.length };
  if (files.length === 0) return [];
  const earlier = await trx
    .deleteFrom('batches')
    .where('scan_id', '=', scanId)
    .where('end_place', '>=', range.first_place)
    .where('first_place', '<=', range.end_place)
    .returningAll()
    .execute();
  const fresh = files.filter(
    ({ place }) => !earlier.some((each) => each.first_place <= place && place < each.end_place),
  );
  const first_place = Math.min(range.first_place, ...earlier.map((each) => each.first_place));
  const end_place = Math.max(range.end_place, ...earlier.map((each) => each.end_place));
  await trx
    .insertInto('batches')
    .values({ ...range, first_place, end_place })
    .execute();
  const ranges = trx.selectFrom('batches').select('end_place').where('scan_id', '=', scanId);
  if (earlier.length === 0 && (await ranges.offset(MAX_RANGES).limit(1).executeTakeFirst()))
    throw new ApiError(
      'conflict',
      `A scan can have at most ${MAX_RANGES} gaps between its batches. Send them in order.`,
    );
  return fresh;
}

export async function recordBatch(
  change: Change,
  scanId: string,
  first: number,
  results: FileResult[],
): Promise<FileVerdict[]> {
  const { trx, userId } = change;
  const scan = await requireRunning(trx, userId, scanId);
  let { files_scanned, files_not_scanned, threats_found } = scan;
  const listed: Insertable<AntivirusTables['listed_files']>[] = [];
  const found = results.filter((result) => result.verdict === 'threat');
  const store = await openThreatStore(change, scan, found);
  const threats: ThreatRow[] = [];

  for (const { place, result } of await claimIndexes(change, scanId, first, results)) {
    if (result.verdict !== 'not-scanned') files_scanned += 1;
    if (result.verdict === 'clean') continue;
    const row = { scan_id: scanId, place, file_path: printablePath(result.path) };
    if (result.verdict === 'not-scanned') {
      if (++files_not_scanned <= SCAN_LIMITS.listedFiles) listed.push({ ...row, reason: result.reason });
    } else if (++threats_found <= SCAN_LIMITS.listedFiles) {
      const threat = await store.add(result);
      if (!threat) continue;
      threats.push(threat);
      listed.push({ ...row, threat_id: threat.id });
    }
  }

  if (listed.length > 0) await trx.insertInto('listed_files').values(listed).execute();
  const counts = { files_scanned, files_not_scanned, threats_found, heard_at: NOW };
  await trx.updateTable('scans').set(counts).where('id', '=', scanId).execute();
  if (threats_found > scan.threats_found) {
    await reportAlerts(change, threats);
    emitChanged(change);
  }
  return results.map((result) =>
    result.verdict === 'threat' ? { ...result, ...detectionOf(result), id: store.idOf(result) } : result,
  );
}
