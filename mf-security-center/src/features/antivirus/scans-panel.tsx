import { antivirusRoutes, type VirusScan } from '@holdfast/contracts';
import { describeCoverage, describeEngine, scanLimitation } from '@holdfast/file-checks/report';
import { formatNumber, plural } from '@holdfast/humanize';
import { useScanAction } from '@holdfast/platform';
import { Badge, Button, EmptyState, Panel, Row } from '@holdfast/ui';
import { formatTime } from '@holdfast/ui/controls';
import { FolderSearch } from 'lucide-react';
import { useState } from 'react';
import { PagedRows } from '../../shared/paged-rows.tsx';
import { ScanReport } from './scan-report.tsx';
import { SCAN_KINDS } from './scan-types.ts';
import { useProgress } from './use-antivirus.ts';

export const RECENT = 'Recent scans';

const UNFINISHED = { running: 'Running', cancelled: 'Cancelled', failed: 'Failed', interrupted: 'Interrupted' };

/** Green is for a scan that saw every file, with an engine that knows today's malware. */
function ScanBadges({ scan }: { scan: VirusScan }) {
  const { status, threatsFound, filesScanned, filesNotScanned } = scan;
  const shortfall = scanLimitation(scan);
  return (
    <>
      {status !== 'completed' && <Badge tone="warning">{UNFINISHED[status]}</Badge>}
      {threatsFound > 0 && <Badge tone="danger">{plural(threatsFound, 'threat')} found</Badge>}
      {threatsFound === 0 && status === 'completed' && filesScanned > 0 && (
        <>
          <Badge tone={shortfall ? 'neutral' : 'good'}>No threats found</Badge>
          {shortfall && <Badge tone="warning">{shortfall}</Badge>}
        </>
      )}
      {filesNotScanned > 0 && <Badge>{formatNumber(filesNotScanned)} not scanned</Badge>}
    </>
  );
}

function ScanRow({ scan }: { scan: VirusScan }) {
  const { id, scanType, status, source, target, engine, startTime, threatsFound, filesNotScanned } = scan;
  const [isOpen, setOpen] = useState(false);
  const { name, Icon } = SCAN_KINDS[scanType];
  const cancel = useScanAction('Failed to Cancel Scan', async (api) => {
    const ended = await api(antivirusRoutes.endVirusScan, { params: { id }, body: { status: 'cancelled' } });
    return {
      title: ended.status === 'cancelled' ? 'Scan Cancelled' : 'Scan Already Ended',
      description: `${describeCoverage(ended)}.`,
    };
  });
  const actions = (
    <>
      {threatsFound + filesNotScanned > 0 && (
        <Button
          aria-expanded={isOpen}
          onClick={() => {
            setOpen(!isOpen);
          }}
        >
          Details
        </Button>
      )}
      {status === 'running' && (
        <Button
          loading={cancel.isBusy}
          onClick={() => {
            cancel.run();
          }}
        >
          Cancel
        </Button>
      )}
    </>
  );
  const hasActions = threatsFound + filesNotScanned > 0 || status === 'running';
  return (
    <Row title={name} icon={<Icon size={18} />} badges={<ScanBadges scan={scan} />} actions={hasActions && actions}>
      <p className="antivirus-path">
        <bdi>{target}</bdi>
        <span className="hf-muted">
          {target && ' · '}
          {describeCoverage(scan)}
        </span>
      </p>
      <p className="hf-muted hf-small">
        {describeEngine(engine)} · {formatTime(startTime)}
        {source === 'command' && ' · From the holdfast command'}
      </p>
      {isOpen && <ScanReport scan={scan} />}
    </Row>
  );
}

export function ScansPanel({ scans }: { scans: readonly VirusScan[] }) {
  // This tab's own scan is shown above, with fresher numbers.
  const progress = useProgress();
  const others = scans.filter(({ id }) => id !== progress?.scanId);
  return (
    <Panel title={RECENT}>
      {others.length > 0 ? (
        <div className="antivirus-scans">
          <PagedRows items={others} render={(scan) => <ScanRow key={scan.id} scan={scan} />} />
        </div>
      ) : (
        <EmptyState icon={<FolderSearch />}>
          <h3>{progress ? 'Your first scan is under way' : 'Nothing has been scanned yet'}</h3>
          <p className="hf-muted">
            {progress ? 'Its result will be here.' : 'A quick scan of your Downloads folder is a good place to start.'}
          </p>
        </EmptyState>
      )}
    </Panel>
  );
}
