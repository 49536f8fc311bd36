import { hashPassword } from '@holdfast/crypto';
import type { IndexedItem } from '../indexing/indexed-item.ts';
import { readBeforeChange } from '../items/old-password.ts';
import { rate } from '../items/revise.ts';
import type { SyncEngine } from '../sync/engine.ts';

/** The items as their sites know them: until a change is confirmed, an item is judged by its old password. */
export async function asOnSite(engine: SyncEngine, items: readonly IndexedItem[]): Promise<readonly IndexedItem[]> {
  const changing = items.filter(({ awaitingSiteChange, passwordHash }) => awaitingSiteChange && passwordHash);
  if (changing.length === 0) return items;
  const ids = changing.map(({ id }) => id);
  const view = await engine.readMany(ids, { withHistory: true });
  const earlier = new Map<IndexedItem, IndexedItem>();
  for (const item of changing) {
    const before = readBeforeChange(view, item.id);
    if (!before?.password) continue;
    const rated = before.strength ? before : await rate(before, new Date().toISOString());
    earlier.set(item, {
      ...item,
      passwordHash: hashPassword(engine.keys, before.password),
      strength: rated.strength,
      exposed: before.exposed ?? rated.exposed,
      passwordChangedAt: before.passwordChangedAt,
    });
  }
  return items.map((item) => earlier.get(item) ?? item);
}
