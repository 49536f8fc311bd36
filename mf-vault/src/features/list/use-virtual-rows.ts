import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';

/** Which of a long list's rows are on screen. Give `list` to the element that holds them. */
export function useVirtualRows(count: number, rowHeight: number, overscan: number, showFrom: (index: number) => void) {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const virtualizer = useWindowVirtualizer({ count, estimateSize: () => rowHeight, overscan, scrollMargin: top });
  const rows = virtualizer.getVirtualItems();
  const first = rows[0]?.index ?? 0;

  // A notice above the list moves it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      setTop((list.current?.getBoundingClientRect().top ?? 0) + scrollY);
    });
    observer.observe(document.body);
    return () => {
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    showFrom(first);
  }, [first, showFrom]);

  const style = { height: virtualizer.getTotalSize(), paddingTop: (rows[0]?.start ?? top) - top };
  return { list, style, rows, virtualizer, isPlaced: top > 0 };
}
