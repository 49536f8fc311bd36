import { useEffect } from 'react';

const ACTS = 'button, [role="menuitem"]';
/** Where each click means something more, as on "Next" or a switch. */
const REPEATS = '[data-repeats], [role="switch"], [aria-pressed], [aria-expanded]';

function isRepeatedAct(event: MouseEvent | KeyboardEvent): boolean {
  const { target } = event;
  if (!(target instanceof Element) || target.closest(REPEATS)) return false;
  if (event instanceof KeyboardEvent)
    return event.repeat && event.key === 'Enter' && target.closest(`${ACTS}, input`) !== null;
  // The second click may land on what the first one put there: the next row's button, or a new dialog's backdrop.
  return event.detail > 1 && (target.closest(ACTS) !== null || target.matches('.ant-modal-wrap'));
}

function dropIfRepeated(event: MouseEvent | KeyboardEvent): void {
  if (!isRepeatedAct(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or a held Enter key, act once on every button of the page. */
export function useOneClick(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['click', 'keydown'] as const)
      addEventListener(type, dropIfRepeated, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, []);
}
