import type { ScanProgress } from '@holdfast/social-archives';
import { Bar, Button } from '@holdfast/ui';

export function ReadingProgress({ progress, onCancel }: { progress: ScanProgress | null; onCancel: () => void }) {
  const isUnpacking = progress?.step === 'reading';
  const share = progress?.total ? progress.done / progress.total : 0;
  return (
    <div className="deep-scan-drop">
      <p className="hf-row" role="status">
        <span className="hf-spinner" />
        {isUnpacking ? 'Reading the security files…' : 'Looking through the archive…'}
      </p>
      <Bar label="Progress" percent={Math.round((isUnpacking ? 50 : 0) + share * 50)} tone="accent" />
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
