import type { ItemPage } from '@holdfast/vault-core/items';
import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Row, ROW_HEIGHT, type RowOptions, Table } from './table.tsx';

interface Props extends RowOptions {
  label: string;
  page: ItemPage;
  showFrom: (index: number) => void;
  highlight?: { id: string; index: number };
}

/** Draws only the rows on screen. */
export function LongTable({ label, page, showFrom, highlight, ...row }: Props) {
  const body = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const virtualizer = useWindowVirtualizer({
    count: page.total,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    scrollMargin: top,
  });
  const rows = virtualizer.getVirtualItems();
  const first = rows[0]?.index ?? 0;

  // A notice above the table moves it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      setTop((body.current?.getBoundingClientRect().top ?? 0) + scrollY);
    });
    observer.observe(document.body);
    return () => {
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    showFrom(first);
  }, [first, showFrom]);

  const { id: highlightId, index: highlightIndex = -1 } = highlight ?? {};
  const scrolledTo = useRef<string>(undefined);
  useEffect(() => {
    if (highlightIndex < 0 || top === 0 || scrolledTo.current === highlightId) return;
    scrolledTo.current = highlightId;
    virtualizer.scrollToIndex(highlightIndex, { align: 'center' });
  }, [highlightId, highlightIndex, top, virtualizer]);

  return (
    <Table label={label} total={page.total}>
      <div ref={body} role="rowgroup" style={{ height: page.total * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {rows.map(({ index }) => {
          const item = page.items[index - page.offset];
          if (!item) return <div key={index} className="vault-row" aria-hidden />;
          return <Row key={item.id} item={item} index={index} isHighlighted={item.id === highlightId} {...row} />;
        })}
      </div>
    </Table>
  );
}
