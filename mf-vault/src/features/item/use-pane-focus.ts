import { useEffect, useRef } from 'react';

const isInDialog = (target: EventTarget | null) =>
  target instanceof Element && target.closest('[role="dialog"], [role="menu"]') !== null;

/** Moves the focus to an item's pane once it has its name, and back to the item's row when it closes, as Escape makes it. */
export function usePaneFocus(id: string, isReady: boolean, onClose: () => void) {
  const pane = useRef<HTMLElement>(null);

  useEffect(() => {
    if (isReady && !isInDialog(document.activeElement)) pane.current?.focus({ preventScroll: true });
  }, [isReady]);

  useEffect(
    () => () => {
      if (document.activeElement !== document.body) return;
      const row = document.querySelector<HTMLElement>(`[data-item="${CSS.escape(id)}"] .vault-title`);
      row?.focus({ preventScroll: true });
    },
    [id],
  );

  useEffect(() => {
    const element = pane.current;
    const onKeyDown = ({ key }: KeyboardEvent) => {
      // A dialog that has just opened may not have the focus yet, and Escape is then meant for it.
      if (key === 'Escape' && !document.querySelector('[role="dialog"]')) onClose();
    };
    element?.addEventListener('keydown', onKeyDown);
    return () => element?.removeEventListener('keydown', onKeyDown);
  }, [onClose]);

  return pane;
}
