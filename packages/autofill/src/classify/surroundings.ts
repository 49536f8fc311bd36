import { UNREAD_TAGS } from './text.ts';
import {
  ancestorsOf,
  attributeOf,
  type Direction,
  isControl,
  selectAll,
  tagOf,
  type Tree,
  treeRootOf,
} from './tree.ts';
import type { Control } from './types.ts';
import { TEXT_LIMIT } from './words/match.ts';

/** What a form is made of, apart from its layout. */
export type Part =
  { kind: 'control'; element: Control } | { kind: 'button' | 'link' | 'heading' | 'checkbox'; element: HTMLElement };

// On each side of the field. They bound the work on a page of any size.
const MAX_NODES = 1500;
const MAX_NODES_WITH_NO_FORM = 700;
const MAX_CONTROLS = 24;
const MAX_PARTS = 80;
const NODES_BESIDE_FORM = 60;
const LEVELS_BESIDE_FORM = 5;

const BOUNDARY_TAGS = new Set(['form', 'dialog', 'nav', 'search', 'body']);
const BOUNDARY_ROLES = new Set(['form', 'dialog', 'alertdialog', 'search']);

/** Whether the fields inside an element are apart from those outside it. */
const isBoundary = (element: Element) =>
  BOUNDARY_TAGS.has(tagOf(element)) || BOUNDARY_ROLES.has(attributeOf(element, 'role') ?? '');

/** A list of countries between two fields would use up the limit on nodes. */
const isLongList = (element: Element) =>
  attributeOf(element, 'role') === 'listbox' ||
  (tagOf(element) === 'ul' && element.childElementCount > 2 * MAX_CONTROLS);

const looksLikeButton = (element: Element) =>
  /btn|button|submit/i.test(attributeOf(element, 'class')?.slice(0, TEXT_LIMIT) ?? '');

function kindOf(element: HTMLElement): Exclude<Part['kind'], 'control'> | undefined {
  if (element instanceof HTMLInputElement) {
    if (element.type === 'checkbox') return 'checkbox';
    return ['submit', 'button', 'image'].includes(element.type) ? 'button' : undefined;
  }
  const tag = tagOf(element);
  if (tag === 'button' || attributeOf(element, 'role') === 'button') return 'button';
  if (tag === 'a') {
    const staysOnPage = /^(#?$|javascript:)/.test(attributeOf(element, 'href') ?? '');
    return staysOnPage && looksLikeButton(element) ? 'button' : 'link';
  }
  if (tag === 'div')
    return !element.firstElementChild && element.firstChild && looksLikeButton(element) ? 'button' : undefined;
  return /^(h[1-4]|legend)$/.test(tag) ? 'heading' : undefined;
}

function partOf(node: Node): Part | undefined {
  if (isControl(node)) return { kind: 'control', element: node };
  if (!(node instanceof HTMLElement)) return undefined;
  const kind = kindOf(node);
  return kind && { kind, element: node };
}

/** The form that a `form` attribute names. */
function namedFormOf(element: Element): HTMLFormElement | undefined {
  const form = attributeOf(element, 'form') && 'form' in element && element.form;
  return form instanceof HTMLFormElement ? form : undefined;
}

/** The parts in some nodes and below them, in the order met, until a limit is reached. */
function collect(nodes: Iterable<Node>, direction: Direction, scope: Element, tree: Tree, limit = MAX_NODES): Part[] {
  const parts: Part[] = [];
  let [nodesLeft, controlsLeft] = [limit, MAX_CONTROLS];
  function visit(siblings: Iterable<Node>): void {
    for (const node of siblings) {
      nodesLeft -= 1;
      if (nodesLeft < 0 || controlsLeft === 0 || parts.length === MAX_PARTS) return;
      if (!(node instanceof Element) || UNREAD_TAGS.has(tagOf(node)) || isBoundary(node) || isLongList(node)) continue;
      const part = partOf(node);
      if (!part) visit(tree.childrenOf(node, direction));
      else if ((namedFormOf(node) ?? scope) === scope) parts.push(part);
      if (part?.kind === 'control') controlsLeft -= 1;
    }
  }
  visit(nodes);
  return parts;
}

function* outwardsFrom(path: Element[], direction: Direction, tree: Tree): Iterable<Node> {
  for (const node of path) yield* tree.siblingsOf(node, direction);
}

/** The parts that are outside a form and name it in their `form` attribute. */
function withNamedParts(parts: Part[], form: Element): Part[] {
  if (!attributeOf(form, 'id')) return parts;
  const [before, after]: [Part[], Part[]] = [[], []];
  for (const element of selectAll(treeRootOf(form), '[form]')) {
    if (before.length + after.length === MAX_CONTROLS) break;
    const part = namedFormOf(element) === form && partOf(element);
    const position = part ? element.compareDocumentPosition(form) : 0;
    if (!part || position & Node.DOCUMENT_POSITION_CONTAINS) continue;
    (position & Node.DOCUMENT_POSITION_FOLLOWING ? before : after).push(part);
  }
  return [...before, ...parts, ...after];
}

/** The parts near a field, in the order of the page, within its `<form>`, its dialog or else the whole page. */
export function surroundingsOf(control: Control, tree: Tree): { scope: Element; parts: Part[] } {
  const ancestors = ancestorsOf(control, tree);
  const scope = ancestors.find(isBoundary) ?? ancestors.at(-1) ?? control;
  const named = namedFormOf(control);
  if (named && named !== scope) {
    return { scope: named, parts: withNamedParts(collect(tree.childrenOf(named), 'nextSibling', named, tree), named) };
  }
  const path = [control, ...ancestors.slice(0, ancestors.indexOf(scope))];
  const limit = tagOf(scope) === 'form' ? MAX_NODES : MAX_NODES_WITH_NO_FORM;
  const side = (direction: Direction) => collect(outwardsFrom(path, direction, tree), direction, scope, tree, limit);
  const parts: Part[] = [
    ...side('previousSibling').reverse(),
    { kind: 'control', element: control },
    ...side('nextSibling'),
  ];
  return { scope, parts: tagOf(scope) === 'form' ? withNamedParts(parts, scope) : parts };
}

/** What stands just before or after a form, nearest first, up to the next field. */
export function partsBeside(root: Element, direction: Direction, tree: Tree): Part[] {
  const path = [root, ...ancestorsOf(root, tree, LEVELS_BESIDE_FORM)];
  const boundary = path.findIndex((element) => element !== root && isBoundary(element));
  const nodes = outwardsFrom(boundary < 0 ? path : path.slice(0, boundary), direction, tree);
  const parts = collect(nodes, direction, root, tree, NODES_BESIDE_FORM);
  const control = parts.findIndex(({ kind }) => kind === 'control');
  return control < 0 ? parts : parts.slice(0, control);
}
