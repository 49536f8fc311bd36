import type { Difference } from '@holdfast/vault-core/items';
import type { ReactNode } from 'react';
import { Detail } from '../item/detail.tsx';
import { EntryDetail } from '../item/entry-list.tsx';
import './history.css';

interface Props {
  itemId: string;
  difference: Difference;
  side: 'now' | 'other';
  /** Goes before the label, as in "Earlier Password". */
  adjective: string;
  children?: ReactNode;
}

/** One of the two values of a difference, with what can be done with it. */
export function ComparedValue({ itemId, difference, side, adjective, children }: Props) {
  const entry = difference[side];
  const label = `${adjective} ${entry?.label ?? difference.label}`;
  return (
    <div className="history-value" data-side={side}>
      <dl>
        {entry ? (
          <EntryDetail itemId={itemId} entry={{ ...entry, label, secret: difference.secret }} />
        ) : (
          <Detail label={label}>
            <span className="hf-muted">None</span>
          </Detail>
        )}
      </dl>
      {children}
    </div>
  );
}
