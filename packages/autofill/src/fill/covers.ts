/** Hit testing passes through an element with `pointer-events: none`, however opaque it is. */
import { inTurns } from '../in-turns.ts';
import { alphaOf, opacityOf } from './paint.ts';

/** Honest pages lay tints and gradients over their forms, so only a solid colour counts. */
const SOLID = 0.9;

function* elementsIn(root: Document | ShadowRoot): Iterable<Element> {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
  }
}

/** The page's solid elements that take no clicks. */
export async function findCovers(): Promise<HTMLElement[]> {
  const covers: HTMLElement[] = [];
  for await (const element of inTurns(elementsIn(document))) {
    const style = getComputedStyle(element);
    if (style.pointerEvents !== 'none' || !(element instanceof HTMLElement)) continue;
    if (alphaOf(style.backgroundColor) >= SOLID && opacityOf(element) >= SOLID) covers.push(element);
  }
  return covers;
}

/** Runs a hit test in which those of the covers that span the box take part. */
export function withCovers(covers: readonly HTMLElement[], box: DOMRect, test: () => boolean): boolean {
  const spanning = covers.filter((cover) => {
    const { left, right, top, bottom } = cover.getBoundingClientRect();
    const [across, down] = [box.width / 5, box.height / 5];
    return (
      left <= box.left + across && right >= box.right - across && top <= box.top + down && bottom >= box.bottom - down
    );
  });
  const before = spanning.map(({ style }) => ({
    style,
    value: style.pointerEvents,
    priority: style.getPropertyPriority('pointer-events'),
  }));
  for (const { style } of before) style.setProperty('pointer-events', 'auto', 'important');
  const result = test();
  for (const { style, value, priority } of before) style.setProperty('pointer-events', value, priority);
  return result;
}
