/** Whether the user can see a field. A page hides one to catch robots, or to be given more than it shows. */
import { withCovers } from './covers.ts';
import { hasBackground, isBlank, MIN_OPACITY, opacityOf, renderedAncestors } from './paint.ts';

const MIN_SIDE_PX = 8;
/** A box that is lower than this hides what it scrolls. */
const MIN_SCROLLER_PX = 120;
/** How far the user may be expected to scroll through one form, in heights of the window. */
const MAX_SCROLL = 2;
const REPLACED = 'img, video, canvas, iframe, embed, object, input, select, textarea';

/** A part of an element, in fractions of its width and height. */
export type Part = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

export interface Look {
  /** From `findCovers`. Without them, what lets clicks through is taken as clear. */
  covers?: readonly HTMLElement[];
  /** Of a frame, where its field is. */
  part?: Part;
}

export function boxOf(element: Element, part: Part = { x: 0, y: 0, width: 1, height: 1 }): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x + part.x * width, y + part.y * height, part.width * width, part.height * height);
}

/** A floating label or a clear wrapper lies over many honest fields, so only what is painted counts. */
function hides(element: Element, isAround: boolean): boolean {
  const pseudos = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  if (pseudos.some((style) => style.content !== 'none' && hasBackground(style))) return true;
  return !isAround && (element.matches(REPLACED) || hasBackground(getComputedStyle(element)));
}

/** Hit testing also finds what is clipped, inert or off the page. */
function showsSomewhere(field: Element, ancestors: Element[], { covers = [], part }: Look): boolean {
  const root = field.getRootNode() as Document | ShadowRoot;
  const box = boxOf(field, part);
  // A label at rest in its field may have a background, and leaves the field showing around it.
  const isInnerLabel = (above: Element) => above.closest('label') && boxOf(above).height < box.height * 0.7;
  const showsAt = (across: number) => {
    const stack = root.elementsFromPoint(box.left + box.width * across, box.top + box.height / 2);
    const depth = stack.indexOf(field);
    const isHiding = (above: Element) => hides(above, ancestors.includes(above)) && !isInnerLabel(above);
    return depth >= 0 && !stack.slice(0, depth).some(isHiding);
  };
  // Two points, so that a sliver is not enough.
  return withCovers(covers, box, () => [0.2, 0.4, 0.6, 0.8].filter(showsAt).length >= 2);
}

function userCanScroll(element: Element): boolean {
  if (element === document.scrollingElement) return true;
  return element.clientHeight >= MIN_SCROLLER_PX && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** Scrolls to the field as the user could, and back again before anything is painted. */
function showsAfterScrolling(field: Element, ancestors: Element[], look: Look): boolean {
  const scrollers = ancestors.slice(1).filter(userCanScroll);
  const before = scrollers.map(({ scrollTop }) => scrollTop);
  const startTop = field.getBoundingClientRect().top;
  for (const scroller of scrollers) {
    const box =
      scroller === document.scrollingElement ? { top: 0, height: innerHeight } : scroller.getBoundingClientRect();
    scroller.scrollBy({ top: boxOf(field, look.part).top - box.top - box.height / 2, behavior: 'instant' });
  }
  const distance = Math.abs(field.getBoundingClientRect().top - startTop);
  const shows = distance <= MAX_SCROLL * innerHeight && showsSomewhere(field, ancestors, look);
  scrollers.forEach((scroller, index) => {
    scroller.scrollTo({ top: before[index], behavior: 'instant' });
  });
  return shows;
}

/** The quick part of `isVisible`. It leaves out whatever lies around or over the field. */
export function isDisplayed(field: Element): boolean {
  if (!field.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const { width, height, right } = field.getBoundingClientRect();
  return Math.min(width, height) >= MIN_SIDE_PX && right > 0;
}

/** A code is often typed into a clear field, over boxes that the page draws for it. */
const MAY_BE_BLANK = ':not(input), [autocomplete~=one-time-code]:not([type=password])';

export function isVisible(field: Element, look: Look = {}): boolean {
  if (!isDisplayed(field) || opacityOf(field) < MIN_OPACITY) return false;
  const { width, height } = boxOf(field, look.part);
  if (Math.min(width, height) < MIN_SIDE_PX || (!field.matches(MAY_BE_BLANK) && isBlank(field))) return false;
  const ancestors = renderedAncestors(field);
  return showsSomewhere(field, ancestors, look) || showsAfterScrolling(field, ancestors, look);
}
