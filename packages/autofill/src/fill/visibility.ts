/** Whether the user can see a field. A page hides one to catch robots, or to be given more than it shows. */

const MIN_SIDE_PX = 8;
const MIN_OPACITY = 0.5;
/** A box that is lower than this hides what it scrolls. */
const MIN_SCROLLER_PX = 120;
/** How far the user may be expected to scroll through one form, in heights of the window. */
const MAX_SCROLL = 2;
const REPLACED = 'img, video, canvas, iframe, embed, object, input, select, textarea';

/** The element and all that are drawn around it, through slots and shadow roots. */
export function renderedAncestors(element: Element): Element[] {
  const root = element.getRootNode();
  const parent = element.assignedSlot ?? element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  return [element, ...(parent ? renderedAncestors(parent) : [])];
}

function opacityOf(element: Element): number {
  const { opacity, filter, maskImage } = getComputedStyle(element);
  // What a mask or an SVG filter leaves cannot be worked out.
  if (maskImage !== 'none' || filter.includes('url(')) return 0;
  const filters = [...filter.matchAll(/opacity\(([\d.e-]+)\)/g)];
  return filters.reduce((product, [, amount]) => product * Number(amount), Number(opacity));
}

function hasBackground({ backgroundColor, backgroundImage, opacity }: CSSStyleDeclaration): boolean {
  const alpha = /(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1;
  return Number(opacity) * (backgroundImage === 'none' ? Number(alpha) : 1) > MIN_OPACITY;
}

/** A floating label or a clear wrapper lies over many honest fields, so only what is painted counts. */
function hides(element: Element, isAround: boolean): boolean {
  const pseudos = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  if (pseudos.some((style) => style.content !== 'none' && hasBackground(style))) return true;
  return !isAround && (element.matches(REPLACED) || hasBackground(getComputedStyle(element)));
}

/** Hit testing also finds what is clipped, inert or off the page. */
function showsSomewhere(field: Element, ancestors: Element[]): boolean {
  const root = field.getRootNode() as Document | ShadowRoot;
  const { left, top, width, height } = field.getBoundingClientRect();
  const showsAt = (across: number) => {
    const stack = root.elementsFromPoint(left + width * across, top + height / 2);
    const depth = stack.indexOf(field);
    return depth >= 0 && !stack.slice(0, depth).some((above) => hides(above, ancestors.includes(above)));
  };
  // Two points, so that a sliver is not enough.
  return [0.2, 0.4, 0.6, 0.8].filter(showsAt).length >= 2;
}

function userCanScroll(element: Element): boolean {
  if (element === document.scrollingElement) return true;
  return element.clientHeight >= MIN_SCROLLER_PX && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** Scrolls to the field as the user could, and back again before anything is painted. */
function showsAfterScrolling(field: Element, ancestors: Element[]): boolean {
  const scrollers = ancestors.slice(1).filter(userCanScroll);
  const before = scrollers.map(({ scrollTop }) => scrollTop);
  const startTop = field.getBoundingClientRect().top;
  for (const scroller of scrollers) {
    const box =
      scroller === document.scrollingElement ? { top: 0, height: innerHeight } : scroller.getBoundingClientRect();
    scroller.scrollBy({ top: field.getBoundingClientRect().top - box.top - box.height / 2, behavior: 'instant' });
  }
  const distance = Math.abs(field.getBoundingClientRect().top - startTop);
  const shows = distance <= MAX_SCROLL * innerHeight && showsSomewhere(field, ancestors);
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

export function isVisible(field: Element): boolean {
  if (!isDisplayed(field)) return false;
  const ancestors = renderedAncestors(field);
  if (ancestors.reduce((product, element) => product * opacityOf(element), 1) < MIN_OPACITY) return false;
  return showsSomewhere(field, ancestors) || showsAfterScrolling(field, ancestors);
}
