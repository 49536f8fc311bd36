import type { HealthItem } from '@holdfast/platform';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { useVirtualRows } from '../list/use-virtual-rows.ts';
import type { Listing } from '../list/use-window.ts';
import { HealthCard } from './health-card.tsx';

const ESTIMATED_HEIGHT = 120;

interface Props {
  page: Listing<HealthItem>;
  showFrom: (index: number) => void;
  onResolve: (item: ItemSummary) => void;
  onMerge: (ids: string[]) => void;
}

/** Draws only the cards on screen, and measures each, since they differ in height. */
export function CardList({ page, showFrom, onResolve, onMerge }: Props) {
  const { list, style, rows, virtualizer } = useVirtualRows(page.total, ESTIMATED_HEIGHT, 3, showFrom);
  return (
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
            <HealthCard
              item={item}
              onMerge={onMerge}
              onResolve={() => {
                onResolve(item.summary);
              }}
            />
          </div>
        );
      })}
    </div>
  );
}
