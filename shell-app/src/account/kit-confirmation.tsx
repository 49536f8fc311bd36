import { useAction } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { useState } from 'react';

interface Props {
  label: string;
  busyLabel?: string;
  onConfirm: () => Promise<void>;
}

export function KitConfirmation({ label, busyLabel, onConfirm }: Props) {
  const [isPutAway, setPutAway] = useState(false);
  const { run, isBusy, failure } = useAction({ fallback: 'That did not work. Please try again.' });
  return (
    <div className="hf-panel hf-padded hf-stack">
      <Checkbox
        checked={isPutAway}
        onChange={({ target }) => {
          setPutAway(target.checked);
        }}
      >
        I have put this kit somewhere safe, outside Holdfast
      </Checkbox>
      <p className="hf-muted">Holdfast then forgets the key, and cannot show it again.</p>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <div>
        <Button type="primary" disabled={!isPutAway || isBusy} onClick={() => void run(onConfirm)}>
          {label}
        </Button>
      </div>
      {isBusy && busyLabel && (
        <p className="hf-row hf-muted" role="status">
          <span className="hf-spinner" /> {busyLabel}
        </p>
      )}
    </div>
  );
}
