import {
  ancestorsOf,
  attributeOf,
  type Direction,
  elementById,
  isControl,
  selectAll,
  tagOf,
  type Tree,
  treeRootOf,
} from './tree.ts';
import type { Control } from './types.ts';
import { TEXT_LIMIT, toWords } from './words/match.ts';
import { OR } from './words/purpose.ts';

export const UNREAD_TAGS = new Set(['script', 'style', 'svg', 'noscript', 'template', 'iframe', 'datalist']);

const NODES_PER_TEXT = 40;
const NODES_PER_PROSE = 200;
const PROSE_LIMIT = 600;
const LEVELS_TO_LABEL = 6;
const SIBLINGS_TO_LABEL = 10;
/** Longer text beside a field is prose, and names things that the field is not for. */
const LABEL_LENGTH = 60;

interface Content {
  text: string;
  hasControl: boolean;
}

function contentOf(start: Node, tree: Tree, skip?: (element: Element) => boolean, nodes = NODES_PER_TEXT): Content {
  const content = { text: '', hasControl: false };
  let budget = nodes;
  function visit(node: Node): void {
    budget -= 1;
    if (node instanceof Text) content.text += ` ${node.substringData(0, 4 * TEXT_LIMIT).trim()}`;
    else if (isControl(node)) content.hasControl = true;
    else if (node instanceof Element && !UNREAD_TAGS.has(tagOf(node)) && !skip?.(node)) {
      for (const child of tree.childrenOf(node)) {
        if (budget <= 0) return;
        visit(child);
      }
    }
  }
  visit(start);
  return { ...content, text: content.text.replace(/\s+/g, ' ').trim() };
}

/** The first words that an element shows. */
export const textOf = (element: Element, tree: Tree): string => toWords(contentOf(element, tree).text);

/** The first few sentences in a form. */
export const proseOf = (root: Element, tree: Tree): string =>
  toWords(contentOf(root, tree, undefined, NODES_PER_PROSE).text, PROSE_LIMIT);

/** The words of several attributes, as one text. */
export const wordsIn = (element: Element, ...attributes: string[]): string =>
  attributes.map((name) => toWords(attributeOf(element, name))).join('');

const isAction = (element: Element) => ['a', 'button'].includes(tagOf(element));

/** Gives the text of a field's own label: by `aria-labelledby`, by `for`, or by being wrapped in it. */
export function createLabelReader(tree: Tree): (control: Control) => string {
  // `control.labels` searches the whole page for each field.
  const labelsByRoot = new Map<Node, Map<string | null, Element>>();
  function labelFor(root: Node, id: string): Element | undefined {
    let labels = labelsByRoot.get(root);
    if (!labels) {
      labels = new Map([...selectAll(root, 'label[for]')].reverse().map((label) => [attributeOf(label, 'for'), label]));
      labelsByRoot.set(root, labels);
    }
    return labels.get(id);
  }

  return (control) => {
    const root = treeRootOf(control);
    const ids = attributeOf(control, 'aria-labelledby')?.slice(0, TEXT_LIMIT).split(' ', 2) ?? [];
    const labels = [
      control.id && labelFor(root, control.id),
      ancestorsOf(control, tree, 4).find((ancestor) => tagOf(ancestor) === 'label'),
      ...ids.map((id) => elementById(root, id)),
    ];
    for (const label of labels) {
      const text = label && toWords(contentOf(label, tree, isAction).text);
      if (text) return text;
    }
    return '';
  };
}

/** The nearest text on one side of a node, and whether another field is on that side. */
function contentBeside(node: Node, direction: Direction, tree: Tree): Content {
  let text = '';
  let budget = SIBLINGS_TO_LABEL;
  for (const sibling of tree.siblingsOf(node, direction)) {
    const content = contentOf(sibling, tree, isAction);
    if (content.hasControl) return { text, hasControl: true };
    if (!text && /\p{L}/u.test(content.text)) text = content.text;
    if (text && direction === 'previousSibling') break;
    budget -= 1;
    if (budget <= 0) break;
  }
  return { text, hasControl: false };
}

/**
 * What a reader may take for the label of a field that has none, nearest first: text after it in a box of its own, which
 * may only be an error message, and the text before it.
 */
export function textsNear(control: Control, tree: Tree): string[] {
  const texts: string[] = [];
  for (const node of [control, ...ancestorsOf(control, tree, LEVELS_TO_LABEL)]) {
    if (/^(form|body|h\d)$/.test(tagOf(node))) break;
    const before = contentBeside(node, 'previousSibling', tree);
    if (before.text) texts.push(before.text);
    if (before.text || before.hasControl) break;
    const after = texts.length === 0 ? contentBeside(node, 'nextSibling', tree) : undefined;
    if (after?.text && !after.hasControl) texts.push(after.text);
  }
  return texts.filter((text) => text.length <= LABEL_LENGTH).map((text) => toWords(text));
}

/** Whether a line that says "or" sets a field off from the one before it. */
export function followsOr(control: Control, tree: Tree): boolean {
  for (const node of [control, ...ancestorsOf(control, tree, LEVELS_TO_LABEL)]) {
    let budget = SIBLINGS_TO_LABEL;
    for (const sibling of tree.siblingsOf(node, 'previousSibling')) {
      const { text, hasControl } = contentOf(sibling, tree);
      budget -= 1;
      if (hasControl || budget < 0) return false;
      if (OR.test(toWords(text))) return true;
    }
  }
  return false;
}
