import { SCAN_LIMITS, type VirusScan } from '@holdfast/contracts';
import { NOT_SCANNED_REASONS } from '@holdfast/file-checks/report';
import { errorMessage } from '@holdfast/platform';
import { Badge, Loading, Notice } from '@holdfast/ui';
import { SeverityBadge } from '@holdfast/ui/controls';
import { PagedRows } from '../../shared/paged-rows.tsx';
import { useReport } from './use-antivirus.ts';

/** The files of one scan that were not clean. */
export function ScanReport({ scan }: { scan: VirusScan }) {
  const { data, error } = useReport(scan.id);
  if (error) return <Notice tone="danger">{errorMessage(error, 'The details could not be loaded.')}</Notice>;
  if (!data) return <Loading label="Loading the details…" />;
  const files = [
    ...data.threats.map(({ filePath, threatName, severity }) => ({ filePath, severity, note: threatName })),
    ...data.notScanned.map(({ filePath, reason }) => ({
      filePath,
      severity: null,
      note: NOT_SCANNED_REASONS[reason],
    })),
  ];
  return (
    <div className="antivirus-report">
      <PagedRows
        items={files}
        render={({ filePath, severity, note }, index) => (
          <li key={index}>
            <bdi className="antivirus-path">{filePath}</bdi>
            <span className="hf-muted">
              {severity ? <SeverityBadge severity={severity} /> : <Badge>Not scanned</Badge>} {note}
            </span>
          </li>
        )}
      />
      {Math.max(scan.threatsFound, scan.filesNotScanned) > SCAN_LIMITS.listedFiles && (
        <p className="hf-muted hf-small">Only the first 1,000 of each kind are listed.</p>
      )}
    </div>
  );
}
