import { dequal } from 'dequal';
import { formOf, type ItemForm } from './form.ts';
import type { Item } from './item.ts';

/** Without the rows that are still blank, and the parts that were typed and cleared again. */
function contentOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(contentOf).filter((entry) => entry !== undefined);
  if (!(value instanceof Object)) return value === '' || value === false ? undefined : value;
  const parts = Object.entries(value).filter(([, part]) => contentOf(part) !== undefined);
  const isBlankRow = 'id' in value && parts.every(([name]) => ['id', 'hidden', 'match'].includes(name));
  return isBlankRow ? undefined : Object.fromEntries(parts);
}

/** Whether closing the editor would lose anything. Text that could not be saved counts, and a choice of type does not. */
export function hasChanges(form: ItemForm, editing?: Item): boolean {
  const before = formOf(editing);
  return (Object.keys(before) as (keyof ItemForm)[]).some(
    (field) => field !== 'type' && !dequal(contentOf(form[field]), contentOf(before[field])),
  );
}
