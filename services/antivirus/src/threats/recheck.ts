/** The server never learns a clean file's name, so it is the device that says which of its sightings a rescan did not find. */
import type { ClearedSighting, Recheck, Sighting } from '@holdfast/contracts';
import type { Caller } from '@holdfast/service-kit';
import { type Change, emitChanged } from '../scans/change.ts';
import { requireScan, type ScanRow } from '../scans/scans.ts';
import type { Db, ThreatRow } from '../tables.ts';
import { reportAlerts } from './alerts.ts';
import { isAsStrong, isSameCopy, isSameOrigin, type Origin, type SightingRow } from './same-file.ts';
import { endSightings, sightingsOf } from './sightings.ts';

const isBefore = ({ seen_at, scan_id }: SightingRow, scan: ScanRow | null) =>
  !scan || (scan_id !== scan.id && seen_at <= scan.started_at);
const isOverruled = (sighting: SightingRow, scan: ScanRow | null) => !scan || isAsStrong(scan.engine, sighting.engine);

/** Only a whole scan counts, from where the file was seen, with an engine that would have found it under any name. */
async function findClearable(db: Db, { userId, deviceId }: Caller, { scanId, computerId }: Recheck) {
  const scan = scanId ? await requireScan(db, userId, scanId) : null;
  if (scan && (scan.status !== 'completed' || scan.scan_type === 'quick' || scan.device_id !== deviceId))
    return { scan, clearable: [] };
  const origin: Origin = scan ?? { source: 'command', device_id: deviceId, computer_id: computerId ?? null };
  const live = await sightingsOf(db, userId)
    .innerJoin('threats', 'threats.id', 'threat_id')
    .select('file_hash')
    .where('status', '=', 'active')
    .where('is_live', '=', true)
    .where((eb) => eb('device_id', '=', origin.device_id).or('computer_id', '=', origin.computer_id))
    .execute();
  const clearable = live.filter(
    (each) => isSameOrigin(each, origin) && isBefore(each, scan) && isOverruled(each, scan),
  );
  return { scan, clearable };
}

export async function listClearable(db: Db, caller: Caller, recheck: Recheck): Promise<Sighting[]> {
  return (await findClearable(db, caller, recheck)).clearable.map((row) => ({
    id: row.id,
    threatId: row.threat_id,
    filePath: row.file_path,
    fileHash: row.file_hash,
    modifiedAt: row.modified_at,
    disk: row.disk,
  }));
}

/** Resolves to the number of threats that are no longer active. */
export async function clearSightings(
  change: Change,
  caller: Caller,
  { sightings, ...recheck }: Recheck & { sightings: ClearedSighting[] },
): Promise<number> {
  const { scan, clearable } = await findClearable(change.trx, caller, recheck);
  const outcomes = new Map(sightings.map(({ id, outcome }) => [id, outcome]));
  const changed = new Map<string, ThreatRow>();
  for (const sighting of clearable) {
    const outcome = outcomes.get(sighting.id);
    if (!outcome || (outcome === 'clean' && !scan)) continue;
    // A file that is gone is gone for every engine. One that is clean may still be a threat to another.
    const isEnded = (each: SightingRow) =>
      isSameCopy(each, sighting) && isBefore(each, scan) && (outcome === 'gone' || isOverruled(each, scan));
    changed.set(sighting.threat_id, await endSightings(change, sighting.threat_id, isEnded, 'gone'));
  }
  if (changed.size === 0) return 0;
  await reportAlerts(change, [...changed.values()]);
  emitChanged(change);
  return [...changed.values()].filter(({ status }) => status !== 'active').length;
}
