import { boxOf, findCovers, type Form, isFillable, isVisible, type Part } from '@holdfast/autofill';
import { tryCall } from '../../messaging/call.ts';
import { overlayParentOf } from '../overlay.ts';

/** A frame that is not being drawn gets no report at all. */
const PATIENCE_MS = 800;

/** Whether the pages around this frame show that box of it. Undefined for a frame in a shadow root, which has no index. */
async function askParent({ x, y, width, height }: DOMRect): Promise<boolean | undefined> {
  if (window === window.top) return true;
  const index = Array.from({ length: parent.length }, (_, each) => parent[each]).indexOf(window);
  if (index < 0) return undefined;
  // A field that the user has to scroll to is judged by the nearest edge.
  const share = (start: number, size: number, whole: number) =>
    [Math.max(0, Math.min(start, whole - size)) / whole, Math.min(size / whole, 1)] as const;
  const [across, down] = [share(x, width, innerWidth), share(y, height, innerHeight)];
  return tryCall('frames.isShown', { index, part: { x: across[0], y: down[0], width: across[1], height: down[1] } });
}

/** The answer to a child's `askParent`. */
export async function showsFrame({ index, part }: { index: number; part: Part }): Promise<boolean | undefined> {
  const frames = [...document.querySelectorAll<HTMLIFrameElement>('iframe, frame')];
  const frame = frames.find(({ contentWindow }) => contentWindow === window[index]);
  return frame && isVisible(frame, { part, covers: await findCovers() }) && askParent(boxOf(frame, part));
}

function isReportedVisible(target: Element, parentSays: false | undefined): Promise<boolean> {
  const options = { trackVisibility: true, delay: 100, threshold: 1 };
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries: (IntersectionObserverEntry & { isVisible?: boolean })[]) => {
      // Firefox says only whether it is in view. Chromium's first report can come before it knows.
      if (entries.some((entry) => entry.isVisible ?? parentSays ?? entry.isIntersecting)) resolve(true);
    }, options);
    observer.observe(target);
    setTimeout(() => {
      observer.disconnect();
      resolve(false);
    }, PATIENCE_MS);
  });
}

/** A frame's own styles cannot tell whether the page around it hides it. That page can, and so can the browser, for a dot over the field. */
export async function isFrameVisible({ fields }: Form): Promise<boolean> {
  if (window === window.top) return true;
  const field = [...fields.keys()].find((each) => isFillable(each));
  if (!field) return false;
  const { left, top, width, height } = boxOf(field);
  const parentSays = await askParent(boxOf(field));
  const isLargeEnough = Math.min(innerWidth, innerHeight) >= Math.min(width, height) / 2;
  // The browser comes second, since Chromium takes any filter round a frame, or anything over its corner, as hiding it.
  if (parentSays === true || !isLargeEnough) return isLargeEnough;

  const host = document.createElement('div');
  const dot = Object.assign(document.createElement('div'), { popover: 'manual' });
  const within = (position: number, size: number) => Math.max(0, Math.min(position, size - 2));
  dot.style.cssText = `all:initial;display:block;position:fixed;width:2px;height:2px;
    left:${within(left + width / 2, innerWidth)}px;top:${within(top + height / 2, innerHeight)}px`;
  host.style.cssText = 'display:contents!important';
  host.attachShadow({ mode: 'closed' }).append(dot);
  overlayParentOf(field).append(host);
  dot.showPopover();

  const isShown = await isReportedVisible(dot, parentSays);
  host.remove();
  return isShown;
}
