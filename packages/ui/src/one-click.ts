import { useEffect } from 'react';

const ACTS = 'button, [role="menuitem"]';
/** Where each press means something more, as on "Next" or a switch. */
const REPEATS = '[data-repeats], [role="switch"], [aria-pressed], [aria-expanded]';

const actsOnce = (control: Element) => control.matches(ACTS) && !control.matches(REPEATS);
const controlOf = ({ target }: Event) =>
  target instanceof Element ? (target.closest(`${ACTS}, a, label`) ?? target) : undefined;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or a held Enter key, act once on every button of the page. */
export function useOneClick(): void {
  useEffect(() => {
    let first: Element | undefined;
    function onClick(event: MouseEvent) {
      const control = controlOf(event);
      if (event.detail <= 1) first = control;
      // The second click may land on what the first one put there, such as a link under a dialog that has closed.
      else if (first && (actsOnce(first) || (control && actsOnce(control)))) drop(event);
    }
    function onKeyDown(event: KeyboardEvent) {
      const control = event.repeat && event.key === 'Enter' ? controlOf(event) : undefined;
      if (control && (actsOnce(control) || event.target instanceof HTMLInputElement)) drop(event);
    }

    const listening = new AbortController();
    addEventListener('click', onClick, { capture: true, signal: listening.signal });
    addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, []);
}
