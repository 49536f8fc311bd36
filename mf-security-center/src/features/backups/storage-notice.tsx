import { BACKUP_LIMITS, type BackupStorage } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { Notice } from '@holdfast/ui';

const LOCKED = `For ${BACKUP_LIMITS.lockDays} days, nobody can delete or change a backup`;
const KEEP_A_COPY = 'download a copy now and then and keep it elsewhere. Your recovery key opens it.';

const PROTECTION: Record<BackupStorage['lock'], string> = {
  'object-lock': `${LOCKED}: not you, and not whoever runs this server.`,
  service: `${LOCKED} through Holdfast, not even you. But malware on the computer that runs Holdfast can reach that folder, so ${KEEP_A_COPY}`,
  none: `That storage cannot lock backups, so no new ones are made. Earlier ones still restore, but whoever can reach the storage can delete them, so ${KEEP_A_COPY}`,
  unknown: 'That storage did not answer, so Holdfast could not confirm that your backups are locked.',
};

export function StorageNotice({
  storage: { lock, name, usedBytes, waitingBytes, quotaBytes },
}: {
  storage: BackupStorage;
}) {
  return (
    <Notice tone={lock === 'object-lock' ? 'neutral' : 'warning'} title={`Copies are kept in ${name}`}>
      <p>
        {PROTECTION[lock]} You have used {formatBytes(usedBytes)} of {formatBytes(quotaBytes)}.
        {waitingBytes > 0 &&
          ` Another ${formatBytes(waitingBytes)} of older backups does not count, so that there is room to replace them.`}
      </p>
      {(lock === 'service' || lock === 'none') && (
        <details className="monitoring-steps">
          <summary>Steps for the operator</summary>
          <p>
            Set <code>HOLDFAST_S3_URL</code> to keep them in a bucket with Object Lock. The file
            docs/operator/backup-storage.md has the details.
          </p>
        </details>
      )}
    </Notice>
  );
}
