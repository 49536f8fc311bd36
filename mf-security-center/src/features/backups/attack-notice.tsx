import { backupRoutes } from '@holdfast/contracts';
import { usePlatform, useRefreshScans } from '@holdfast/platform';
import { describeSuspicion } from '@holdfast/security-core';
import { Button, Notice } from '@holdfast/ui';
import { useSubject } from '@holdfast/ui/router';
import { nameOf, timeOf } from './describe.ts';
import type { ListedSnapshot } from './use-backups.ts';

interface Props {
  held: ListedSnapshot;
  /** The latest snapshot of the same folder. */
  latest: ListedSnapshot;
  onRestore: (snapshot: ListedSnapshot) => void;
}

export function AttackNotice({ held, latest, onRestore }: Props) {
  const { api, askForProof, toast } = usePlatform();
  const refresh = useRefreshScans();
  const { suspicion } = latest;

  async function onProved() {
    if (suspicion) await api(backupRoutes.clearSuspicion, { params: { id: latest.id } });
    await api(backupRoutes.releaseHold, { params: { id: held.id } });
    toast({ title: 'Hold Released' });
    await refresh();
  }

  const text = `The backup from ${timeOf(latest)} will count as good, and the one from ${timeOf(held)} will be deleted in time, like any other.`;
  return (
    <div ref={useSubject<HTMLDivElement>(held.id)}>
      <Notice
        tone={suspicion ? 'danger' : 'warning'}
        title={`${nameOf(held)} ${suspicion ? 'looks' : 'looked'} like it was attacked by ransomware`}
      >
        <p>
          {suspicion
            ? `${describeSuspicion(suspicion)} If that was not you, disconnect that computer, and restore on a clean one.`
            : 'Its latest backup looks normal.'}{' '}
          The last good backup before that, from {timeOf(held)}, is held until you release it.
        </p>
        <div className="hf-row backups-choices">
          <Button
            type="primary"
            onClick={() => {
              onRestore(held);
            }}
          >
            Restore the Good Backup
          </Button>
          <Button
            onClick={() => {
              askForProof({ title: 'Release the hold?', text, confirmLabel: 'Release', danger: true, onProved });
            }}
          >
            {suspicion ? 'These Changes Were Mine' : 'Release the Hold'}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
