import { isFillable, type Form } from '@holdfast/autofill';
import { overlayParentOf } from '../overlay.ts';

/** A frame that is not being drawn gets no report at all. */
const PATIENCE_MS = 800;

function isReportedVisible(target: Element): Promise<boolean> {
  const options = { trackVisibility: true, delay: 100, threshold: 1 };
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries: (IntersectionObserverEntry & { isVisible?: boolean })[]) => {
      // Firefox says only whether it is in view. Chromium's first report can come before it knows.
      if (entries.some((entry) => entry.isVisible ?? entry.isIntersecting)) resolve(true);
    }, options);
    observer.observe(target);
    setTimeout(() => {
      observer.disconnect();
      resolve(false);
    }, PATIENCE_MS);
  });
}

/** A frame's own styles cannot tell whether the page around it hides it. The browser can, for a dot over the field. */
export async function isFrameVisible({ fields }: Form): Promise<boolean> {
  if (window === window.top) return true;
  const field = [...fields.keys()].find(isFillable);
  if (!field) return false;
  const { left, top, width, height } = field.getBoundingClientRect();
  const host = document.createElement('div');
  const dot = Object.assign(document.createElement('div'), { popover: 'manual' });
  const within = (position: number, size: number) => Math.max(0, Math.min(position, size - 2));
  dot.style.cssText = `all:initial;display:block;position:fixed;width:2px;height:2px;
    left:${within(left + width / 2, innerWidth)}px;top:${within(top + height / 2, innerHeight)}px`;
  host.style.cssText = 'display:contents!important';
  host.attachShadow({ mode: 'closed' }).append(dot);
  overlayParentOf(field).append(host);
  dot.showPopover();

  const isShown = await isReportedVisible(dot);
  host.remove();
  return isShown && Math.min(innerWidth, innerHeight) >= Math.min(width, height) / 2;
}
