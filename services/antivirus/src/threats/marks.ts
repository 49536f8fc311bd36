/** What the user, and not a scan, says of a threat. */
import { ApiError, type RestoredFile } from '@holdfast/contracts';
import { printablePath } from '@holdfast/file-checks/report';
import { type Change, emitChanged } from '../scans/change.ts';
import { NOW, type ThreatRow } from '../tables.ts';
import { reportAlerts } from './alerts.ts';
import { isSameCopy } from './same-file.ts';
import { addSighting, describeThreat, endSightings, readSightings, updateThreat } from './sightings.ts';
import { threatsOf } from './threats.ts';

async function changeThreat(change: Change, id: string, work: (threat: ThreatRow) => Promise<ThreatRow> | null) {
  const threat = await threatsOf(change.trx, change.userId).selectAll().where('id', '=', id).executeTakeFirst();
  if (!threat) throw new ApiError('not-found', 'There is no such threat.');
  const changed = await work(threat);
  if (!changed) return;
  await reportAlerts(change, [changed]);
  emitChanged(change);
}

async function reactivate(change: Change, { id }: ThreatRow): Promise<ThreatRow> {
  if (!describeThreat(await readSightings(change, id)))
    await change.trx.updateTable('sightings').set({ is_live: true }).where('threat_id', '=', id).execute();
  return updateThreat(change, id, { status: 'active', resolved_at: null, occurrence: crypto.randomUUID() });
}

export const resolveThreat = (change: Change, id: string) =>
  changeThreat(change, id, ({ status }) =>
    status === 'active' ? updateThreat(change, id, { status: 'dealt_with', resolved_at: NOW }) : null,
  );

export const reopenThreat = (change: Change, id: string) =>
  changeThreat(change, id, (threat) => {
    if (threat.status === 'quarantined')
      throw new ApiError('conflict', 'This file is in quarantine. "holdfast quarantine restore" puts it back.');
    return threat.status === 'active' ? null : reactivate(change, threat);
  });

/** The device has moved the copy that it saw last. Any other copy keeps the threat active. */
export const quarantineThreat = (change: Change, id: string, deviceId: string) =>
  changeThreat(change, id, async () => {
    const moved = (await readSightings(change, id)).find(({ device_id }) => device_id === deviceId);
    return endSightings(change, id, (each) => !moved || isSameCopy(each, moved), 'quarantined');
  });

/** The threat follows the file, or a scan of its old folder would clear it. */
export const restoreThreat = (change: Change, id: string, deviceId: string, file: RestoredFile | undefined) =>
  changeThreat(change, id, async (threat) => {
    if (!file) return reactivate(change, threat);
    const restored = await addSighting(change, threat, {
      source: 'command',
      device_id: deviceId,
      computer_id: file.computerId,
      scan_id: null,
      file_path: printablePath(file.path),
      modified_at: file.modifiedAt ?? null,
      disk: file.disk ?? null,
      detection: threat.detection,
      engine: threat.engine,
    });
    return restored.threat;
  });
