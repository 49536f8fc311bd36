import type { HealthItem } from '@holdfast/platform';
import { memo } from 'react';
import { useVirtualRows } from '../list/use-virtual-rows.ts';
import type { Listing } from '../list/use-window.ts';
import { HealthRow, type RowProps } from './health-row.tsx';

const ESTIMATED_HEIGHT = 80;

/** The list is drawn again at each step of a scroll, and the rows that stay in view need not be. */
const SteadyRow = memo(HealthRow);

interface Props extends Omit<RowProps, 'item'> {
  page: Listing<HealthItem>;
  showFrom: (index: number) => void;
}

/** Draws only the rows on screen, and measures each, since they differ in height. */
export function HealthList({ page, showFrom, ...row }: Props) {
  const { list, style, rows, virtualizer } = useVirtualRows(page.total, ESTIMATED_HEIGHT, 3, showFrom);
  return (
    <div className="hf-panel">
      <div ref={list} className="health-list" style={style}>
        {rows.map(({ index, size }) => {
          const item = page.items[index - page.offset];
          if (!item) return <div key={index} style={{ height: size }} />;
          return (
            <div
              key={`${index} ${item.summary.id}`}
              ref={virtualizer.measureElement}
              data-index={index}
              className="health-slot"
            >
              <SteadyRow item={item} {...row} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
