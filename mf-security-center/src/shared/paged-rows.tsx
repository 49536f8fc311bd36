import { formatNumber } from '@holdfast/humanize';
import { Button, Rows } from '@holdfast/ui';
import { useSubjectId } from '@holdfast/ui/router';
import { type ReactNode, useState } from 'react';

const MORE = 50;

interface Props<Item> {
  items: readonly Item[];
  /** How many show at first. The row that a link names always shows. */
  first?: number;
  render: (item: Item, index: number) => ReactNode;
}

export function PagedRows<Item extends object>({ items, first = 5, render }: Props<Item>) {
  const [asked, setAsked] = useState(first);
  const subjectId = useSubjectId();
  const shown = Math.max(asked, items.findIndex((item) => 'id' in item && item.id === subjectId) + 1);
  return (
    <Rows>
      {items.slice(0, shown).map(render)}
      {items.length > shown && (
        <li>
          <Button
            onClick={() => {
              setAsked(shown + MORE);
            }}
          >
            Show More
          </Button>
          <span className="hf-muted">{`Showing ${shown} of ${formatNumber(items.length)}`}</span>
        </li>
      )}
    </Rows>
  );
}
