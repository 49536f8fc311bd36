import type { ItemPage } from '@holdfast/vault-core/items';
import { memo, useEffect, useRef, useState } from 'react';
import { assignRowKeys, type SearchedPage } from './row-keys.ts';
import { Row, ROW_HEIGHT, type RowOptions, Table } from './table.tsx';
import { useVirtualRows } from './use-virtual-rows.ts';

// Scrolling then draws only the rows that come into view.
const SteadyRow = memo(Row);

interface Props extends RowOptions {
  label: string;
  page: ItemPage & SearchedPage;
  showFrom: (index: number) => void;
  /** The row to mark. It is scrolled to once, unless `index` is -1. */
  highlight?: { id: string; index: number };
  isSelecting: boolean;
}

/** Draws only the rows on screen. Keep its callbacks the same between renders, or every row is drawn again. */
export const LongTable = memo(function LongTable({ label, page, showFrom, highlight, isSelecting, ...row }: Props) {
  const { list, style, rows, virtualizer, isPlaced } = useVirtualRows(page.total, ROW_HEIGHT, 3, showFrom);
  const { id: highlightId, index: highlightIndex = -1 } = highlight ?? {};
  const scrolledTo = useRef<string>(undefined);
  const [rowKeys, setRowKeys] = useState(() => assignRowKeys(page));
  if (rowKeys.page !== page) setRowKeys(assignRowKeys(page, rowKeys));

  useEffect(() => {
    if (highlightId === undefined) scrolledTo.current = undefined;
    if (highlightIndex < 0 || !isPlaced || scrolledTo.current === highlightId) return;
    scrolledTo.current = highlightId;
    virtualizer.scrollToIndex(highlightIndex, { align: 'center' });
  }, [highlightId, highlightIndex, isPlaced, virtualizer]);

  return (
    <Table label={label} total={page.total} isSelecting={isSelecting}>
      <div ref={list} role="rowgroup" style={style}>
        {rows.map(({ index }) => {
          const item = page.items[index - page.offset];
          if (!item) return <div key={`empty-${index}`} className="vault-row" aria-hidden />;
          return (
            <SteadyRow
              key={rowKeys.byId.get(item.id)}
              item={item}
              index={index}
              isHighlighted={item.id === highlightId}
              {...row}
            />
          );
        })}
      </div>
    </Table>
  );
});
