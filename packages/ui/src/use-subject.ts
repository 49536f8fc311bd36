import { type RefObject, useEffect, useRef } from 'react';
import { type Location, useLocation, useSearchParams } from 'react-router-dom';

/** The parameter by which a link names the one thing on a page that it is about. */
export const SUBJECT_PARAM = 'show';

/** Each navigation lands once, so a row that moves to another list does not pull the page after it. */
const landed = new WeakSet<Location>();

/** For a list that is shown in pages, which must reach as far as its subject. */
export const useSubjectId = (): string | null => useSearchParams()[0].get(SUBJECT_PARAM);

function landOn(element: HTMLElement, stop: AbortController): void {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  element.tabIndex = -1;
  element.dataset.subject = '';
  element.focus({ preventScroll: true });

  // What is above it may still be loading, so it is kept in view until the user takes over.
  const growth = new ResizeObserver(() => {
    element.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
  });
  growth.observe(document.body);
  stop.signal.addEventListener('abort', () => {
    growth.disconnect();
  });
  const letGo = () => {
    stop.abort();
  };
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, letGo, { capture: true, passive: true, signal: stop.signal });
}

/** A ref for the element that stands for `id`. A link with `?show=` and that id scrolls to it and gives it the focus. */
export function useSubject<Element extends HTMLElement>(id: string): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  const location = useLocation();
  const isSubject = useSubjectId() === id;
  useEffect(() => {
    if (!isSubject || landed.has(location)) return undefined;
    const stop = new AbortController();
    // A tab that was hidden is shown only after this render.
    const frame = requestAnimationFrame(() => {
      landed.add(location);
      if (ref.current) landOn(ref.current, stop);
    });
    return () => {
      cancelAnimationFrame(frame);
      stop.abort();
    };
  }, [isSubject, location]);
  return ref;
}
