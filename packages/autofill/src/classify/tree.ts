// Reads the page as it is drawn, across shadow roots and slots.
// A form's fields hide its own properties (`<input name="parentNode">`), so those are read from the prototypes.
import type { ClassifyOptions, Control } from './types.ts';

export type Direction = 'previousSibling' | 'nextSibling';

const TEXT_TYPES = new Set(['text', 'email', 'password', 'tel', 'number', 'date', 'month', 'search']);
const SHADOW_HOST = /-|^(div|span|section|article|main|aside|header|footer|nav|p|body)$/;

const read = <Key extends keyof Node>(node: Node, key: Key): Node[Key] => Reflect.get(Node.prototype, key, node);

export const tagOf = (element: Element): string => Reflect.get(Element.prototype, 'localName', element);

export const attributeOf = (element: Element, name: string): string | null =>
  Element.prototype.getAttribute.call(element, name);

export const treeRootOf = (node: Node): Node => Node.prototype.getRootNode.call(node);

export const documentOf = (element: Element): Document => read(element, 'ownerDocument') ?? document;

export function selectAll(root: Node, selector: string): Iterable<Element> {
  if (root instanceof Element) return Element.prototype.querySelectorAll.call(root, selector);
  if (root instanceof Document) return Document.prototype.querySelectorAll.call(root, selector);
  return root instanceof DocumentFragment ? root.querySelectorAll(selector) : [];
}

export function elementById(root: Node, id: string): Element | null {
  if (root instanceof Document) return Document.prototype.getElementById.call(root, id);
  return root instanceof DocumentFragment ? root.getElementById(id) : null;
}

/** Whether the user types or picks a value here. */
export function isControl(node: Node): node is Control {
  if (node instanceof HTMLInputElement) return TEXT_TYPES.has(node.type);
  return node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;
}

export interface Tree {
  shadowOf: (element: Element) => ShadowRoot | null;
  parentOf: (node: Node) => Element | undefined;
  /** Nearest first. */
  siblingsOf: (node: Node, direction: Direction) => Iterable<Node>;
  childrenOf: (element: Element, direction?: Direction) => Iterable<Node>;
}

function* chainFrom(first: Node | null, direction: Direction): Iterable<Node> {
  for (let node = first; node; node = read(node, direction)) yield node;
}

/** A view for one look at the page. It remembers shadow roots, since asking the browser for a closed one is slow. */
export function createTree({ shadowRootOf }: ClassifyOptions): Tree {
  const shadows = new Map<Element, ShadowRoot | null>();

  function shadowOf(element: Element): ShadowRoot | null {
    if (!(element instanceof HTMLElement) || !SHADOW_HOST.test(tagOf(element))) return null;
    if (element.shadowRoot || !shadowRootOf) return element.shadowRoot;
    if (!shadows.has(element)) shadows.set(element, shadowRootOf(element));
    return shadows.get(element) ?? null;
  }

  // `assignedSlot` hides a slot that is in a closed root.
  function slotOf(node: Node): HTMLSlotElement | undefined {
    const parent = read(node, 'parentElement');
    const shadow = parent && shadowOf(parent);
    if (!shadow) return undefined;
    const name = (node instanceof Element ? attributeOf(node, 'slot') : null) ?? '';
    return [...shadow.querySelectorAll('slot')].find((slot) => slot.name === name);
  }

  return {
    shadowOf,
    parentOf(node) {
      const parent = slotOf(node) ?? read(node, 'parentNode');
      if (parent instanceof ShadowRoot) return parent.host;
      return parent instanceof Element ? parent : undefined;
    },
    siblingsOf(node, direction) {
      const slotted = slotOf(node)?.assignedNodes();
      if (!slotted) return chainFrom(read(node, direction), direction);
      const index = slotted.indexOf(node);
      return direction === 'nextSibling' ? slotted.slice(index + 1) : slotted.slice(0, index).reverse();
    },
    childrenOf(element, direction = 'nextSibling') {
      const forwards = direction === 'nextSibling';
      const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
      if (slotted.length > 0) return forwards ? slotted : slotted.reverse();
      return chainFrom(read(shadowOf(element) ?? element, forwards ? 'firstChild' : 'lastChild'), direction);
    },
  };
}

const MAX_DEPTH = 100;

/** The elements round a node, nearest first. */
export function ancestorsOf(node: Node, tree: Tree, limit = MAX_DEPTH): Element[] {
  const ancestors: Element[] = [];
  for (let parent = tree.parentOf(node); parent && ancestors.length < limit; parent = tree.parentOf(parent)) {
    ancestors.push(parent);
  }
  return ancestors;
}
