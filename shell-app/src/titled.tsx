import { type ReactNode, useEffect } from 'react';

/** Titles go into the browser's history, so they never name an item. */
export function Titled({ title, children }: { title: string; children: ReactNode }) {
  useEffect(() => {
    document.title = `${title} · Holdfast`;
  }, [title]);
  return children;
}
