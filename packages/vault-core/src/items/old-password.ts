/** While an item has `awaitingSiteChange`, the password that its site knows is that of the latest version without it. */
import { historyOf, isHistory, isVersioned, latestFirst, newVersion, type Versioned } from '../records/content.ts';
import type { Change } from '../sync/save.ts';
import { asEdited } from './edits.ts';
import { type Item, itemIn, type OpenItem } from './item.ts';
import { readHistory } from './read-items.ts';
import { withoutEmptyValues } from './revise.ts';
import type { VaultView } from './vault-view.ts';

/**
 * The version whose password the site has until the change is confirmed. `history` has the latest first, and may hold
 * new passwords that were tried and replaced.
 */
export function versionBeforeChange({ password }: Item, history: readonly OpenItem[]): Item | undefined {
  const before = history.find(({ item, hasStalePassword }) => !item.awaitingSiteChange && !hasStalePassword)?.item;
  return before?.password && before.password !== password ? before : undefined;
}

/** `view` must have been read with history. */
export function readBeforeChange(view: VaultView, id: string): Item | undefined {
  const item = itemIn(view.get(id)?.content);
  return item?.awaitingSiteChange ? versionBeforeChange(item, readHistory(view, id)) : undefined;
}

/** The item with the password of `before`, and with what was known of it. */
export function withOldPassword(item: Item, { password, strength, exposed, passwordChangedAt }: Item): Item {
  return withoutEmptyValues({ ...item, password, strength, exposed, passwordChangedAt, awaitingSiteChange: false });
}

const isSettled = (version: Versioned) =>
  itemIn(version) !== undefined && !version.data.awaitingSiteChange && !version.hasStalePassword;

/**
 * `changes`, and whatever keeps the site's password the latest in history once they are made. A merged duplicate or
 * an imported row can be dated later and have another password, so a copy goes after those.
 * `view` must have been read with history.
 */
export function keepingOldPassword(view: VaultView, id: string, changes: Change[]): Change[] {
  const next = changes.flatMap((change) => (change.op === 'edit' && change.id === id ? change.next : []));
  const current = view.get(id)?.content;
  if (!isVersioned(current) || !next.some(({ data }) => data.awaitingSiteChange)) return changes;
  const history = view.historyOf(id).sort(latestFirst);
  const onSite = [current, ...history].find(isSettled);
  const item = itemIn(onSite);
  if (!onSite || !item?.password) return changes;

  const added = changes.flatMap((change) =>
    change.op === 'keep' && isHistory(change.content) && change.content.of === id ? change.content.was : [],
  );
  const [rival] = [...history, ...added]
    .filter((was) => isSettled(was) && was.data.password !== item.password)
    .sort(latestFirst);
  if (!rival || latestFirst(onSite, rival) < 0) return changes;
  // Only just after, so that a password that another device has set since still counts as the later one.
  const savedAt = new Date(Date.parse(rival.savedAt) + 1).toISOString();
  const copy = newVersion(onSite, withoutEmptyValues({ ...asEdited(item), conflicts: undefined }), savedAt);
  return [...changes, { op: 'keep', id: copy.version, content: historyOf(id, copy) }];
}
