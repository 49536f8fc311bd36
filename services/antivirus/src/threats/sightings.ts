import { bySeverity, type Threat } from '@holdfast/contracts';
import type { UpdateObject } from 'kysely';
import type { Change } from '../scans/change.ts';
import { type AntivirusTables, type Db, NOW, type ThreatRow } from '../tables.ts';
import { isSameLocation, type NewSighting, type SightingRow } from './same-file.ts';

export const sightingsOf = (db: Db, userId: string) =>
  db.selectFrom('sightings').selectAll('sightings').where('sightings.user_id', '=', userId);

export const readSightings = ({ trx, userId }: Change, threatId: string) =>
  sightingsOf(trx, userId).where('threat_id', '=', threatId).orderBy('seen_at', 'desc').orderBy('id').execute();

export const updateThreat = ({ trx }: Change, id: string, values: UpdateObject<AntivirusTables, 'threats'>) =>
  trx.updateTable('threats').set(values).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/** The fullest path and the worst verdict, so that a later look with a weaker engine renames nothing. */
export function describeThreat(sightings: readonly SightingRow[]) {
  const live = sightings.filter(({ is_live }) => is_live);
  const [worst] = live.toSorted(
    (a, b) => bySeverity(a.detection.severity, b.detection.severity) || b.engine.kind.localeCompare(a.engine.kind),
  );
  const [fullest] = live.toSorted((a, b) => b.file_path.length - a.file_path.length);
  return worst && fullest && { file_path: fullest.file_path, detection: worst.detection, engine: worst.engine };
}

/** The threat is active after this, whatever it was marked as, and a dismissed alert is raised again. */
export async function addSighting(change: Change, threat: Pick<ThreatRow, 'id' | 'status'>, seen: NewSighting) {
  const { trx, userId } = change;
  const earlier = await readSightings(change, threat.id);
  const isReplaced = (each: SightingRow) =>
    threat.status !== 'active' ||
    !each.is_live ||
    (isSameLocation(each, seen) && each.engine.kind === seen.engine.kind);
  const replaced = earlier.filter(isReplaced).map(({ id }) => id);
  if (replaced.length > 0) await trx.deleteFrom('sightings').where('id', 'in', replaced).execute();
  const sighting = await trx
    .insertInto('sightings')
    .values({ ...seen, user_id: userId, threat_id: threat.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  const sightings = [sighting, ...earlier.filter((each) => !isReplaced(each))];
  const active = { status: 'active', resolved_at: null, detected_at: NOW, occurrence: crypto.randomUUID() } as const;
  return { sightings, threat: await updateThreat(change, threat.id, { ...describeThreat(sightings), ...active }) };
}

/** The threat takes the status `ending` only with the last of its sightings. */
export async function endSightings(
  change: Change,
  threatId: string,
  isEnded: (sighting: SightingRow) => boolean,
  ending: Threat['status'],
): Promise<ThreatRow> {
  const sightings = await readSightings(change, threatId);
  const ended = sightings.filter(isEnded).map(({ id }) => id);
  if (ended.length > 0)
    await change.trx.updateTable('sightings').set({ is_live: false }).where('id', 'in', ended).execute();
  const rest = describeThreat(sightings.filter((each) => !isEnded(each)));
  return updateThreat(change, threatId, rest ?? { status: ending, resolved_at: NOW });
}
