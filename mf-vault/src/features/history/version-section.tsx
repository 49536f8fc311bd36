import { Button, Notice } from '@holdfast/ui';
import type { Difference } from '@holdfast/vault-core/items';
import { useId, useState } from 'react';
import { formatTime } from '../../shared/format.ts';
import { ComparedValue } from './compared-value.tsx';
import { type ComparedVersion, labelsOf } from './versions.ts';

interface Props {
  itemId: string;
  version: ComparedVersion;
  /** Missing where the item cannot be changed. */
  onRestore?: (differences: Difference[]) => void;
}

export function VersionSection({ itemId, version: { savedAt, changed, addedSince }, onRestore }: Props) {
  const [isAsking, setAsking] = useState(false);
  const headingId = useId();
  const removes = addedSince.length > 0;
  const restoreAll = () => onRestore?.([...changed, ...addedSince]);

  function onRestoreAll() {
    if (removes) setAsking(!isAsking);
    else restoreAll();
  }

  return (
    <section className="history-version">
      <h3 id={headingId}>{formatTime(savedAt)}</h3>
      {changed.map((difference) => (
        <div key={difference.key} className="history-pair" role="group" aria-label={difference.label}>
          <ComparedValue itemId={itemId} difference={difference} side="other" adjective="Earlier">
            {onRestore && (
              <Button
                aria-describedby={headingId}
                onClick={() => {
                  onRestore([difference]);
                }}
              >
                Restore {difference.label}
              </Button>
            )}
          </ComparedValue>
          <ComparedValue itemId={itemId} difference={difference} side="now" adjective="Current" />
        </div>
      ))}
      <div className="history-whole">
        {removes && <p className="hf-muted">Added since: {labelsOf(addedSince)}</p>}
        {onRestore && (removes || changed.length > 1) && (
          <Button
            type="link"
            aria-describedby={headingId}
            aria-expanded={removes ? isAsking : undefined}
            onClick={onRestoreAll}
          >
            Restore whole version
          </Button>
        )}
      </div>
      {isAsking && removes && (
        <Notice
          tone="warning"
          title={`This removes: ${labelsOf(addedSince)}`}
          action={<Button onClick={restoreAll}>Remove and restore</Button>}
        >
          What is removed stays in History.
        </Notice>
      )}
    </section>
  );
}
