import { SCAN_TYPES, type ScanEngine, type ScanType } from '@holdfast/contracts';
import { formatBytes, formatNumber, plural } from '@holdfast/humanize';
import { Badge, Button, Panel, Why } from '@holdfast/ui';
import { useEffect, useId, useRef, useState } from 'react';
import { CommandLine } from '../../shared/command-line.tsx';
import { EngineChoice, WHAT_IS_SENT } from './engine-choice.tsx';
import { EngineNotice } from './engine-notice.tsx';
import { SameFolderQuestion } from './same-folder-question.tsx';
import type { Progress } from './tab-scan.ts';
import { SCAN_KINDS } from './scan-types.ts';
import { useEngine, useProgress, useQuestion, useStartScan } from './use-antivirus.ts';

export const TITLE = 'Scan your files';

function ScanChoice({ scanType, kind, disabled }: { scanType: ScanType; kind: ScanEngine['kind']; disabled: boolean }) {
  const { name, takes, Icon } = SCAN_KINDS[scanType];
  const [input, id, start] = [useRef<HTMLInputElement>(null), useId(), useStartScan(kind)];
  return (
    <div className="antivirus-choice">
      <span className="hf-rows-icon">
        <Icon size={18} />
      </span>
      <p id={id} className="hf-muted">
        {takes}
      </p>
      <Button
        type={scanType === 'quick' ? 'primary' : 'default'}
        disabled={disabled}
        aria-describedby={id}
        onClick={() => input.current?.click()}
      >
        {name}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(scanType !== 'custom' && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const picked = [...(target.files ?? [])];
          // Otherwise choosing the same files again would fire no change event.
          target.value = '';
          void start(scanType, picked);
        }}
      />
    </div>
  );
}

function ScanProgress({ progress }: { progress: Progress }) {
  const { scanType, files, filesDone, bytes, bytesDone, threats, cancel } = progress;
  // A scan's duration depends on both the bytes and the number of files.
  const percent = Math.floor(50 * (filesDone / files + (bytes > 0 ? bytesDone / bytes : filesDone / files)));
  return (
    <div className="antivirus-progress">
      <div className="hf-row">
        <span className="hf-spinner" />
        <strong>{SCAN_KINDS[scanType].name} in progress</strong>
        {threats > 0 && <Badge tone="danger">{plural(threats, 'threat')}</Badge>}
        <Button onClick={cancel}>Cancel Scan</Button>
      </div>
      <span className="hf-bar hf-tone-accent" role="progressbar" aria-label="Scan progress" aria-valuenow={percent}>
        <span style={{ width: `${percent}%` }} />
      </span>
      <p className="hf-muted">
        {formatNumber(filesDone)} of {plural(files, 'file')} · {formatBytes(bytesDone)} of {formatBytes(bytes)}. Closing
        this tab or locking Holdfast stops the scan.
      </p>
    </div>
  );
}

export function ScanPanel() {
  const [engine, progress, question] = [useEngine(), useProgress(), useQuestion()];
  const isScanning = progress !== null;
  // Never remembered: each visit starts with nothing being uploaded.
  const [chosen, setChosen] = useState<ScanEngine['kind']>('basic');
  const hasClamav = engine.data?.kind === 'clamav';
  const kind = progress?.engine ?? (hasClamav ? chosen : 'basic');
  const isDown = kind === 'clamav' && Boolean(engine.data?.problem);
  const stage = useRef<HTMLDivElement>(null);
  const wasScanning = useRef(isScanning);
  // The button that had the focus has just been replaced.
  useEffect(() => {
    if (wasScanning.current !== isScanning && document.activeElement === document.body)
      stage.current?.focus({ preventScroll: true });
    wasScanning.current = isScanning;
  }, [isScanning]);

  return (
    <Panel title={TITLE}>
      <div className="hf-panel-body">
        {hasClamav ? (
          <EngineChoice chosen={kind} disabled={isScanning} onChoose={setChosen} />
        ) : (
          <p className="hf-muted antivirus-intro">{WHAT_IS_SENT[kind]}</p>
        )}
        <div ref={stage} className="antivirus-stage" tabIndex={-1}>
          {progress ? (
            <ScanProgress progress={progress} />
          ) : (
            SCAN_TYPES.map((each) => <ScanChoice key={each} scanType={each} kind={kind} disabled={isDown} />)
          )}
        </div>
        {question && <SameFolderQuestion question={question} />}
        <EngineNotice engine={engine} kind={kind} />
      </div>
      <div className="antivirus-foot">
        <p className="hf-muted hf-small">Only what you choose is scanned, up to 100 MB a file.</p>
        <Why label="Scan on a schedule, or quarantine a threat">
          <p>
            A web page cannot do either. Run <CommandLine args="scan FOLDER" /> on the device.
          </p>
        </Why>
      </div>
    </Panel>
  );
}
