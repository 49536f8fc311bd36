import type { FileResult } from '@holdfast/contracts';
import { printablePath } from '@holdfast/file-checks/report';
import type { Change } from '../scans/change.ts';
import type { ScanRow } from '../scans/scans.ts';
import type { ThreatRow } from '../tables.ts';
import { findThreat, isSameLocation, type NewSighting, type SightingRow } from './same-file.ts';
import { addSighting, sightingsOf } from './sightings.ts';
import { threatsOf } from './threats.ts';

/** Any more are counted by their scan, but not listed. */
const MAX_ACTIVE_THREATS = 10_000;

export type ThreatResult = Extract<FileResult, { verdict: 'threat' }>;

/** Names come from signatures, and from inside archives. */
export const detectionOf = ({ threatName, threatType, severity, inside }: ThreatResult) => ({
  threatName: printablePath(threatName),
  threatType: printablePath(threatType),
  severity,
  inside: inside && printablePath(inside),
});

const toSighting = (scan: ScanRow, found: ThreatResult): NewSighting => ({
  source: scan.source,
  device_id: scan.device_id,
  computer_id: scan.computer_id,
  scan_id: scan.id,
  file_path: printablePath(found.path),
  modified_at: found.modifiedAt ?? null,
  disk: found.disk ?? null,
  detection: detectionOf(found),
  engine: scan.engine,
});

async function readKnown({ trx, userId }: Change, found: readonly ThreatResult[]) {
  const known = new Map<string, SightingRow[]>(found.map(({ fileHash }) => [fileHash, []]));
  if (known.size === 0) return known;
  const rows = await sightingsOf(trx, userId)
    .innerJoin('threats', 'threats.id', 'threat_id')
    .select('file_hash')
    .where('file_hash', 'in', [...known.keys()])
    .orderBy('seen_at', 'desc')
    .execute();
  for (const row of rows) known.get(row.file_hash)?.push(row);
  return known;
}

async function countActive({ trx, userId }: Change): Promise<number> {
  const active = threatsOf(trx, userId).where('status', '=', 'active');
  return (await active.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

/** For storing `batch`, the threats in one batch of results. */
export async function openThreatStore(change: Change, scan: ScanRow, batch: readonly ThreatResult[]) {
  const { trx, userId } = change;
  const known = await readKnown(change, batch);
  let slotsLeft = batch.length > 0 ? MAX_ACTIVE_THREATS - (await countActive(change)) : 0;

  function insertThreat({ file_path, detection, engine }: NewSighting, file_hash: string) {
    const values = { user_id: userId, file_path, file_hash, detection, engine };
    return trx.insertInto('threats').values(values).returning(['id', 'status']).executeTakeFirstOrThrow();
  }

  return {
    /** Resolves to null if it cannot be listed, since the user has too many that are active. */
    async add(found: ThreatResult): Promise<ThreatRow | null> {
      const [seen, others] = [toSighting(scan, found), known.get(found.fileHash) ?? []];
      const id = findThreat(seen, others);
      const earlier = id ? await threatsOf(trx, userId).selectAll().where('id', '=', id).executeTakeFirst() : undefined;
      if (earlier?.status !== 'active' && --slotsLeft < 0) return null;
      const added = await addSighting(change, earlier ?? (await insertThreat(seen, found.fileHash)), seen);
      known.set(found.fileHash, [...added.sightings, ...others.filter(({ threat_id }) => threat_id !== id)]);
      return added.threat;
    },
    idOf(found: ThreatResult): string | null {
      const seen = toSighting(scan, found);
      return known.get(found.fileHash)?.find((each) => isSameLocation(each, seen))?.threat_id ?? null;
    },
  };
}
