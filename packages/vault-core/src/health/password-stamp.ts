import type { Item } from '../items/item.ts';

/**
 * Lets the server tell a login's next password from its last, so that a dismissal does not carry over. It is the
 * millisecond of the change within its minute, which says nothing of the password or its age.
 */
export function stampOf({ passwordChangedAt, createdAt }: Pick<Item, 'passwordChangedAt' | 'createdAt'>): number {
  const changedAt = passwordChangedAt === createdAt ? NaN : Date.parse(passwordChangedAt ?? '');
  return changedAt >= 0 ? 1 + (changedAt % 60_000) : 0;
}
