import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { dequal } from 'dequal';
import { isVersioned } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';
import { compareItems } from './compare.ts';
import { conflictsIn, marksOf } from './conflicts.ts';
import { asEdited, editOf, readWritable, requireWritable } from './edits.ts';
import { tidyTags } from './form.ts';
import { type Item, type ItemEdit, type MergeReceipt, type NewItem, type OpenItem, type SeenItem } from './item.ts';
import { planMerge, planUnmerge } from './merge-items.ts';
import { readBeforeChange, withOldPassword } from './old-password.ts';
import { readHistory } from './read-items.ts';
import { withEntriesOf } from './restore-fields.ts';
import { revise, withoutEmptyValues } from './revise.ts';

type Ids = string | string[];

/** A change resolves once it is safe on this device. A change to several items is made to all or none. */
export interface ItemWriter {
  /** Resolves to the new item's id. Adding twice with one `id` makes one item. */
  add(item: NewItem, id?: string): Promise<string>;
  edit(base: OpenItem, edit: ItemEdit): Promise<void>;
  /** Sets fields of the item as it is now. */
  update(id: string, edit: ItemEdit): Promise<void>;
  /** Makes an earlier version current again. The one that it replaces goes to history. */
  revert(id: string, version: string): Promise<void>;
  /**
   * Takes the entries with these keys from an earlier version, which ends any conflict over them, and leaves the rest as it
   * is now. Resolves to the version that it replaced, from which the same call undoes it, or to nothing if nothing changed.
   */
  restoreFields(id: string, version: string, keys: string[]): Promise<string | undefined>;
  /** Ends the conflict over one entry, with its value in `version` or else the present one. Resolves as `restoreFields`. */
  settleConflict(id: string, key: string, version?: string): Promise<string | undefined>;
  tag(ids: Ids, add: string[], remove: string[]): Promise<void>;
  trash(ids: Ids): Promise<void>;
  restore(ids: Ids): Promise<void>;
  /** Deletes for good, with their history, those that are still in the trash. */
  purge(ids: Ids): Promise<void>;
  /** `keep` gains what the others have, with them in its history, and they go to the trash. Its password stays. */
  merge(keep: SeenItem, others: SeenItem[]): Promise<MergeReceipt>;
  unmerge(receipt: MergeReceipt): Promise<void>;
}

const KIND = { kind: 'item' };

function versionIn(history: OpenItem[], version: string): Item {
  const earlier = history.find((was) => was.version === version);
  if (!earlier) throw new HoldfastError('item-not-found', 'That version is not in this item’s history.');
  return earlier.item;
}

/** `serverTime` keeps a device whose clock is slow from dating a deletion so early that it is purged at once. */
export function itemWriter(engine: SyncEngine, serverTime = 0): ItemWriter {
  const deletionTime = () => new Date(Math.max(Date.now(), serverTime)).toISOString();
  const withHistory = (ids: string[]) => engine.readMany(ids, { withHistory: true });

  async function changeEach(ids: Ids, change: (item: Item) => Item): Promise<void> {
    const view = await engine.readMany([ids].flat());
    const changes = [ids].flat().flatMap((id) => {
      const { content, item } = readWritable(view, id);
      const next = withoutEmptyValues(change(item));
      return dequal(next, item) ? [] : [editOf(id, content, asEdited(next), content)];
    });
    if (changes.length > 0) await engine.save(changes);
  }

  async function changeFromHistory(id: string, change: (now: Item, history: OpenItem[]) => Promise<Item>) {
    const view = await withHistory([id]);
    const { content, item } = readWritable(view, id);
    const next = withoutEmptyValues({ ...(await change(item, readHistory(view, id))), deletedAt: undefined });
    if (dequal(next, item)) return undefined;
    await engine.save([editOf(id, content, asEdited(next), content)]);
    return content.version;
  }

  async function edit({ id, version, savedAt, item: before }: OpenItem, fields: ItemEdit): Promise<void> {
    const mayTakeBack = before.awaitingSiteChange && (fields.password ?? before.password) !== before.password;
    const view = await engine.readMany([id], { withHistory: mayTakeBack });
    requireWritable(view, id);
    // An edit takes an item out of the trash, where it would be purged.
    const revised = await revise({ ...before, ...fields, deletedAt: undefined }, before, new Date().toISOString());
    // Typing the old password in again takes back an unfinished change. It is no new password, so its findings stay.
    const old = mayTakeBack ? readBeforeChange(view, id) : undefined;
    const item = old && old.password === revised.password ? withOldPassword(revised, old) : revised;
    if (dequal(item, before)) return;
    const current = view.get(id)?.content;
    await engine.save([
      editOf(id, { ...KIND, version, savedAt, data: before }, asEdited(item), isVersioned(current) ? current : KIND),
    ]);
  }

  return {
    async add(item, id = crypto.randomUUID()) {
      if ((await engine.index()).list().length >= LIMITS.vaultItems) {
        throw new HoldfastError('vault-full', `A vault holds at most ${formatNumber(LIMITS.vaultItems)} items.`);
      }
      const now = new Date().toISOString();
      await engine.save([editOf(id, null, await revise({ ...item, createdAt: now }, undefined, now), KIND)]);
      return id;
    },
    edit,
    async update(id, fields) {
      const { content, item } = readWritable(await engine.readMany([id]), id);
      await edit({ ...content, id, item }, fields);
    },
    async revert(id, version) {
      await changeFromHistory(id, async (now, history) => {
        const earlier = versionIn(history, version);
        const keys = compareItems(now, earlier).map(({ key }) => key);
        return { ...(await withEntriesOf(now, earlier, keys, history)), conflicts: undefined };
      });
    },
    restoreFields: (id, version, keys) =>
      changeFromHistory(id, async (now, history) => {
        const item = await withEntriesOf(now, versionIn(history, version), keys, history);
        const conflicts = conflictsIn(now, history);
        const left = conflicts.filter(({ key }) => !keys.includes(key));
        return left.length < conflicts.length ? { ...item, conflicts: marksOf(left) } : item;
      }),
    settleConflict: (id, key, version) =>
      changeFromHistory(id, async (now, history) => {
        const item = version ? await withEntriesOf(now, versionIn(history, version), [key], history) : now;
        return { ...item, conflicts: marksOf(conflictsIn(now, history).filter((each) => each.key !== key)) };
      }),
    tag: (ids, add, remove) =>
      changeEach(ids, (item) => ({
        ...item,
        tags: tidyTags([...(item.tags ?? []), ...add]).filter((tag) => !remove.includes(tag)),
      })),
    trash: (ids) => changeEach(ids, (item) => ({ deletedAt: deletionTime(), ...item })),
    restore: (ids) => changeEach(ids, (item) => ({ ...item, deletedAt: undefined })),
    async purge(ids) {
      const view = await engine.readMany([ids].flat());
      const changes = [ids].flat().flatMap((id): Change[] => {
        const { content, item } = readWritable(view, id);
        return item.deletedAt ? [{ op: 'purge', id, version: content.version }] : [];
      });
      if (changes.length > 0) await engine.save(changes);
    },
    async merge(keep, others) {
      const view = await withHistory([keep, ...others].map(({ id }) => id));
      const { changes, receipt } = planMerge(view, keep, others, deletionTime());
      await engine.save(changes);
      return receipt;
    },
    async unmerge(receipt) {
      await engine.save(planUnmerge(await withHistory([receipt.id, ...receipt.trashed]), receipt));
    },
  };
}
