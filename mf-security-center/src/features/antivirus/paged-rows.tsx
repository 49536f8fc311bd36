import { formatNumber } from '@holdfast/humanize';
import { Button, Rows } from '@holdfast/ui';
import { type ReactNode, useState } from 'react';

const PAGE = 5;

export function PagedRows<Item>({
  items,
  render,
}: {
  items: readonly Item[];
  render: (item: Item, index: number) => ReactNode;
}) {
  const [shown, setShown] = useState(PAGE);
  return (
    <Rows>
      {items.slice(0, shown).map(render)}
      {items.length > shown && (
        <li>
          <Button
            onClick={() => {
              setShown(shown + 10 * PAGE);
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
