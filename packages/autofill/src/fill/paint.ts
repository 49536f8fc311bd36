/** How much of an element is painted, as far as its styles say. */

export const MIN_OPACITY = 0.5;

/** The element and all that are drawn around it, through slots and shadow roots. */
export function renderedAncestors(element: Element): Element[] {
  const root = element.getRootNode();
  const parent = element.assignedSlot ?? element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  return [element, ...(parent ? renderedAncestors(parent) : [])];
}

function ownOpacityOf(element: Element): number {
  const { opacity, filter, maskImage } = getComputedStyle(element);
  // What a mask or an SVG filter leaves cannot be worked out.
  if (maskImage !== 'none' || filter.includes('url(')) return 0;
  const filters = [...filter.matchAll(/opacity\(([\d.e-]+)\)/g)];
  return filters.reduce((product, [, amount]) => product * Number(amount), Number(opacity));
}

/** With that of its ancestors. */
export const opacityOf = (element: Element): number =>
  renderedAncestors(element).reduce((product, each) => product * ownOpacityOf(each), 1);

/** Of a computed colour. */
export const alphaOf = (color: string): number => Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(color)?.[1] ?? 1);

export function hasBackground({ backgroundColor, backgroundImage, opacity }: CSSStyleDeclaration): boolean {
  return Number(opacity) * (backgroundImage === 'none' ? alphaOf(backgroundColor) : 1) > MIN_OPACITY;
}

/** Neither the field nor what goes into it would leave a mark. */
export function isBlank(field: Element): boolean {
  const { webkitTextFillColor, fontSize, borderBottomWidth, borderBottomColor } = getComputedStyle(field);
  const hasText = alphaOf(webkitTextFillColor) > 0.1 && parseFloat(fontSize) >= 4;
  return !hasText && !(parseFloat(borderBottomWidth) > 0 && alphaOf(borderBottomColor) > 0.1);
}
