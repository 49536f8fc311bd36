import type { ArchiveReport } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { useAction } from '@holdfast/platform';
import { type ArchiveScan, formatDay } from '@holdfast/social-archives';
import { Button, Notice } from '@holdfast/ui';
import { DialogActions } from '@holdfast/ui/overlays';
import { differenceInDays } from 'date-fns';
import { ScanResult } from './scan-result.tsx';

const OLD_AFTER_DAYS = 90;

interface Props {
  scan: ArchiveScan;
  username: string;
  onSave: (report: ArchiveReport) => Promise<void>;
  onBack: () => void;
}

function Headline({ scan: { report, asOf } }: Pick<Props, 'scan'>) {
  const count = report.topics.flatMap(({ findings }) => findings).length;
  const told = report.topics.filter(({ isTold }) => isTold).length;
  const found = count === 0 ? 'No findings' : plural(count, 'finding');
  return (
    <div>
      <p>
        <strong>
          {told === 0 ? 'Nothing could be checked' : `${found} · ${told} of ${report.topics.length} checks ran`}
        </strong>
      </p>
      {asOf && (
        <p className="hf-muted">
          {report.madeAt ? 'The archive' : "The archive's newest record"} is from {formatDay(asOf)}.
        </p>
      )}
    </div>
  );
}

export function Review({ scan, username, onSave, onBack }: Props) {
  const { run, isBusy, failure } = useAction({ fallback: 'Something went wrong. Please try again.' });
  return (
    <>
      <Headline scan={scan} />
      {scan.otherHandle && (
        <Notice tone="warning" title="This may be another account's archive">
          It names @{scan.otherHandle}, but this account is @{username}. Save it only if they are the same account.
        </Notice>
      )}
      {scan.asOf && differenceInDays(Date.now(), scan.asOf) > OLD_AFTER_DAYS && (
        <Notice>This archive is over three months old, and cannot show what has happened since.</Notice>
      )}
      <ScanResult scan={scan} />
      <div className="deep-scan-sends hf-small">
        <p>
          <strong>What saving sends:</strong> the archive's date, and the findings and summaries above, with their app
          names, kinds of device, places and dates. It sends no IP address, email address, phone number or message, and
          not the file.
        </p>
        <details>
          <summary>Show exactly what is sent</summary>
          <pre>{JSON.stringify(scan.report, null, 2)}</pre>
        </details>
      </div>
      {failure && (
        <Notice tone="danger" title="The results were not saved">
          {failure}
        </Notice>
      )}
      <DialogActions>
        <Button disabled={isBusy} onClick={onBack}>
          Choose Another File
        </Button>
        <Button type="primary" disabled={isBusy} onClick={() => void run(() => onSave(scan.report))}>
          {scan.otherHandle ? 'Save Anyway' : 'Save Results'}
        </Button>
      </DialogActions>
    </>
  );
}
