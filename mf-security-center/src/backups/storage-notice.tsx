import { BACKUP_LIMITS, type BackupStorage } from '@holdfast/contracts';
import { Notice } from '@holdfast/ui';
import prettyBytes from 'pretty-bytes';

export function StorageNotice({
  storage: { kind, name, usedBytes, waitingBytes, quotaBytes },
}: {
  storage: BackupStorage;
}) {
  const lock = `For ${BACKUP_LIMITS.lockDays} days, nobody can delete or change a backup`;
  return (
    <Notice tone={kind === 'folder' ? 'warning' : 'neutral'} title={`Copies are kept in ${name}`}>
      <p>
        {kind === 'folder'
          ? `${lock} through Holdfast, not even you. But malware on the computer that runs Holdfast can reach that folder, so download a copy now and then and keep it elsewhere. Your recovery key opens it.`
          : `${lock}: not you, and not the server’s operator.`}{' '}
        You have used {prettyBytes(usedBytes)} of {prettyBytes(quotaBytes)}.
        {waitingBytes > 0 &&
          ` Another ${prettyBytes(waitingBytes)} of older backups does not count, so that there is room to replace them.`}
      </p>
      {kind === 'folder' && (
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
