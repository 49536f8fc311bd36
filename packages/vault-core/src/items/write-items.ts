import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { dequal } from 'dequal';
import { isVersioned } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';
import { asEdited, editOf, readWritable, requireWritable } from './edits.ts';
import { tidyTags } from './form.ts';
import {
  itemIn,
  type Item,
  type ItemEdit,
  type MergeReceipt,
  type NewItem,
  type OpenItem,
  type SeenItem,
} from './item.ts';
import { planMerge, planUnmerge } from './merge-items.ts';
import { withPasskeysOf } from './passkeys.ts';
import { revise, withoutEmptyValues } from './revise.ts';

type Ids = string | string[];

/** A change resolves once it is safe on this device. A change to several items is made to all or none. */
export interface ItemWriter {
  /** Resolves to the new item's id. */
  add(item: NewItem): Promise<string>;
  edit(base: OpenItem, edit: ItemEdit): Promise<void>;
  /** Sets fields of the item as it is now. */
  update(id: string, edit: ItemEdit): Promise<void>;
  /** Makes an earlier version current again. The one that it replaces goes to history. */
  revert(id: string, version: string): Promise<void>;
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

/**
 * Only what History shows goes back. A password that stays the same keeps what has since been learnt about it, and
 * passkeys made since stay, as the site still expects them.
 */
function reverted(current: Item, earlier: Item): Item {
  const { favorite, critical, excludedFromHealth, hasSecondFactor, mergedFrom, undoneImports } = current;
  const { strength, exposed, passwordChangedAt, passwordSetAfter, awaitingSiteChange } =
    current.password === earlier.password ? current : earlier;
  const kept = {
    favorite,
    critical,
    excludedFromHealth,
    hasSecondFactor,
    mergedFrom,
    undoneImports,
    strength,
    exposed,
    passwordChangedAt,
    passwordSetAfter,
    awaitingSiteChange,
  };
  return { ...withPasskeysOf(earlier, [current]), ...kept, deletedAt: undefined, conflicts: undefined };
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

  async function edit({ id, version, savedAt, item: before }: OpenItem, fields: ItemEdit): Promise<void> {
    const view = await engine.readMany([id]);
    requireWritable(view, id);
    // An edit takes an item out of the trash, where it would be purged.
    const item = await revise({ ...before, ...fields, deletedAt: undefined }, before, new Date().toISOString());
    if (dequal(item, before)) return;
    const current = view.get(id)?.content;
    await engine.save([
      editOf(id, { ...KIND, version, savedAt, data: before }, asEdited(item), isVersioned(current) ? current : KIND),
    ]);
  }

  return {
    async add(item) {
      if ((await engine.index()).list().length >= LIMITS.vaultItems) {
        throw new HoldfastError('vault-full', `A vault holds at most ${formatNumber(LIMITS.vaultItems)} items.`);
      }
      const [id, now] = [crypto.randomUUID(), new Date().toISOString()];
      await engine.save([editOf(id, null, await revise({ ...item, createdAt: now }, undefined, now), KIND)]);
      return id;
    },
    edit,
    async update(id, fields) {
      const { content, item } = readWritable(await engine.readMany([id]), id);
      await edit({ ...content, id, item }, fields);
    },
    async revert(id, version) {
      const view = await withHistory([id]);
      const earlier = itemIn(view.historyOf(id).find((was) => was.version === version));
      if (!earlier) throw new HoldfastError('item-not-found', 'That version is not in this item’s history.');
      await changeEach(id, (current) => reverted(current, earlier));
    },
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
