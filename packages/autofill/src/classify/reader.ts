import { type Button, readButton } from './buttons.ts';
import { type Field, readField } from './field.ts';
import { createLabelReader } from './text.ts';
import { createTree, type Tree } from './tree.ts';
import type { ClassifyOptions, Control } from './types.ts';

/** One look at a page, in which each field and button is read once. Nothing is kept for the next, as pages change. */
export interface Reader {
  tree: Tree;
  fieldOf: (control: Control) => Field;
  buttonOf: (element: HTMLElement) => Button;
}

function once<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    const value = values.get(key) ?? read(key);
    values.set(key, value);
    return value;
  };
}

export function createReader(options: ClassifyOptions): Reader {
  const tree = createTree(options);
  const labelOf = createLabelReader(tree);
  return {
    tree,
    fieldOf: once((control) => readField(control, tree, labelOf(control))),
    buttonOf: once((element) => readButton(element, tree)),
  };
}
