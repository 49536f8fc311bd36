/**
 * A page can fade or cover an overlay, or slip it under the pointer, to steal a click. So a click counts only once the
 * browser has reported the whole frame as really visible, and at rest, for long enough to be noticed.
 */

const NOTICE_MS = 300;
/** The shortest that the browser allows between two reports. */
const REPORT_MS = 100;

interface VisibilityEntry extends IntersectionObserverEntry {
  readonly isVisible?: boolean;
}

/** Firefox cannot say, so there an overlay is never taken as seen. */
export const canTellVisibility = 'isVisible' in IntersectionObserverEntry.prototype;

/** Sets `data-seen` on the root element while a click would count. Returns the test of an event. */
export function watchVisibility(): (event: Event) => boolean {
  const root = document.documentElement;
  let [isVisible, isHidden] = [false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function restart(): void {
    clearTimeout(timer);
    root.toggleAttribute('data-seen', false);
    if (isVisible && !isHidden) timer = setTimeout(() => root.toggleAttribute('data-seen', true), NOTICE_MS);
  }

  function take(entries: VisibilityEntry[]): void {
    for (const entry of entries) {
      isVisible = entry.isVisible === true && entry.intersectionRatio >= 0.99;
      restart();
    }
  }

  const options = { trackVisibility: true, delay: REPORT_MS, threshold: [0, 0.99] };
  const observer = new IntersectionObserver(take, options);
  observer.observe(root);
  // A frame is not told that it has moved or been hidden, so its content script says so. Either only holds a click back.
  addEventListener('message', ({ data }) => {
    isHidden = data === 'hidden';
    restart();
  });
  return (event) => {
    take(observer.takeRecords());
    return event.isTrusted && root.hasAttribute('data-seen');
  };
}
