import { SCAN_LIMITS, type Threat } from '@holdfast/contracts';
import { Panel, Why } from '@holdfast/ui';
import { CommandLine } from '../../shared/command-line.tsx';
import { ThreatRows } from './threat-rows.tsx';

export function ThreatsPanel({ threats }: { threats: readonly Threat[] }) {
  if (threats.length === 0) return null;
  const active = threats.filter(({ status }) => status === 'active');
  const closed = threats.filter(({ status }) => status !== 'active');
  const count = active.length < SCAN_LIMITS.listedFiles ? active.length : 'At least 1,000';
  return (
    <Panel
      title="Threats found"
      actions={<span className="hf-muted">{active.length > 0 ? count : 'None'} to deal with</span>}
    >
      {active.length > 0 && (
        <>
          <div className="hf-panel-body">
            <p>
              <strong>Next step:</strong> Holdfast has not moved these files. Do not open them. Delete them, and run a
              full scan of their folder with the same scanner.
            </p>
            <Why label="Quarantine a file instead">
              <p>
                Run <CommandLine args="scan --quarantine FILE" /> on the device.
              </p>
            </Why>
          </div>
          <ThreatRows threats={active} />
        </>
      )}
      {closed.length > 0 && (
        <details className="antivirus-closed">
          <summary>Earlier threats ({closed.length})</summary>
          <ThreatRows threats={closed} />
        </details>
      )}
    </Panel>
  );
}
