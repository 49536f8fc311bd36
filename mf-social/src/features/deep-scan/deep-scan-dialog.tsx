import './deep-scan.css';
import type { ArchiveReport, SocialPlatform } from '@holdfast/contracts';
import { PLATFORM_NAMES } from '@holdfast/social-archives';
import { Notice } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import { Lock } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { DropZone } from './drop-zone.tsx';
import { HowTo } from './how-to.tsx';
import { ReadingProgress } from './reading-progress.tsx';
import { Review } from './review.tsx';
import { useArchiveScan } from './use-archive-scan.ts';

interface Props {
  platform: SocialPlatform;
  username: string;
  /** Saves the report. If it rejects, the dialog says why and keeps the result. */
  onReport: (report: ArchiveReport) => Promise<void>;
  onClose: () => void;
}

/** Each stage removes the button that had the focus, which would otherwise fall out of the dialog. */
function useFocusOnChange(stage: string) {
  const body = useRef<HTMLDivElement>(null);
  const shown = useRef(stage);
  useEffect(() => {
    if (shown.current === stage) return;
    shown.current = stage;
    body.current?.focus({ preventScroll: true });
    if (stage === 'read') body.current?.scrollIntoView();
  }, [stage]);
  return body;
}

export function DeepScanDialog({ platform, username, onReport, onClose }: Props) {
  const { state, start, reset } = useArchiveScan(platform, username);
  const body = useFocusOnChange(state.stage);

  async function save(report: ArchiveReport) {
    await onReport(report);
    onClose();
  }

  return (
    <Dialog
      title={`Deep Scan: @${username} on ${PLATFORM_NAMES[platform]}`}
      onClose={onClose}
      holdsInput={state.stage !== 'choosing'}
    >
      <div ref={body} className="hf-stack deep-scan" tabIndex={-1}>
        {state.stage === 'read' ? (
          <Review scan={state.scan} username={username} onSave={save} onBack={reset} />
        ) : (
          <>
            <p>
              {PLATFORM_NAMES[platform]} does not show your security settings to other apps, but it will give you a copy
              of your data. Holdfast can look through that copy for signs of risk.
            </p>
            <HowTo platform={platform} />
            {state.stage === 'reading' ? (
              <ReadingProgress progress={state.progress} onCancel={reset} />
            ) : (
              <>
                {state.problem && (
                  <Notice tone="danger" title="This file could not be scanned">
                    {state.problem}
                  </Notice>
                )}
                <DropZone takesJson={platform === 'tiktok'} onFiles={start} />
              </>
            )}
            <p className="deep-scan-promise hf-muted hf-small">
              <Lock size={15} />
              The file is never uploaded. It is read on this device, and you see the results before anything is saved.
            </p>
          </>
        )}
      </div>
    </Dialog>
  );
}
