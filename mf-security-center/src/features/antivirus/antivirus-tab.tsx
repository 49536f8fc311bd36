import { errorMessage, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Panel } from '@holdfast/ui';
import { Upsell } from '../../shared/upsell.tsx';
import { ScanPanel, TITLE } from './scan-panel.tsx';
import { RECENT, ScansPanel } from './scans-panel.tsx';
import { ThreatsPanel } from './threats-panel.tsx';
import { useHistory } from './use-antivirus.ts';
import './antivirus.css';

function History() {
  const { data, error, refetch, isFetching } = useHistory();
  const failure = error && (
    <Notice
      tone="danger"
      title={`Your scans could not be ${data ? 'refreshed' : 'loaded'}`}
      action={
        <Button loading={isFetching} onClick={() => void refetch()}>
          Retry
        </Button>
      }
    >
      {errorMessage(error, 'Please try again.')}
    </Notice>
  );
  return data ? (
    <>
      {failure}
      <ThreatsPanel threats={data.threats} />
      <ScansPanel scans={data.scans} />
    </>
  ) : (
    <Panel title={RECENT}>
      <div className="hf-panel-body">{failure ?? <Loading label="Loading your scans…" />}</div>
    </Panel>
  );
}

export function AntivirusTab() {
  return usePlatform().can('antivirus') ? (
    <div className="hf-page antivirus">
      <ScanPanel />
      <History />
    </div>
  ) : (
    <Panel title={TITLE}>
      <Upsell feature="antivirus">
        The anti-virus scans the files and folders that you choose for malware, and alerts you to what it finds.
      </Upsell>
    </Panel>
  );
}
