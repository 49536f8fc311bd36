import { formatBytes, HoldfastError, LIMITS } from '@holdfast/contracts';
import { dequal } from 'dequal';
import { isVersioned, MAX_VERSION_BYTES, newVersion, sizeOf, type Versioned } from '../records/content.ts';
import type { Draft } from '../sync/draft.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';
import { tidyTags } from './form.ts';
import { type Item, type ItemEdit, itemSchema, type NewItem, type OpenItem } from './item.ts';
import { itemIn } from './describe.ts';
import { listedItems } from './listing.ts';
import { readItem } from './read-items.ts';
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
}

const KIND = { kind: 'item' };
const MARKS_BYTES = 4096;

export function editOf(
  id: string,
  base: Versioned | null,
  item: Item,
  previous: Pick<Versioned, 'kind'>,
  savedAt?: string,
): Extract<Change, { op: 'edit' }> {
  const fault = itemSchema.safeParse(item).error?.issues[0];
  if (fault) throw new HoldfastError('invalid-item', `The item's ${fault.path.join('.')} is not valid.`);
  // Through JSON, so that what is in memory is exactly what will be stored.
  const json = JSON.stringify(item);
  const next = newVersion(previous, JSON.parse(json) as Item, savedAt);
  // Marks are counted apart, so that an item at the limit can still be rated, and trashed after a conflict.
  const marks = { deletedAt: undefined, conflicts: undefined, strength: undefined, exposed: undefined };
  // Measuring is slow, and an import does it for every item.
  const mayBeLarge = json.length > MAX_VERSION_BYTES / 4 || Object.keys(previous).length > 1;
  if (
    mayBeLarge &&
    (sizeOf({ ...next, data: { ...next.data, ...marks } }) > MAX_VERSION_BYTES ||
      sizeOf(next) > MAX_VERSION_BYTES + MARKS_BYTES)
  ) {
    const limit = formatBytes(MAX_VERSION_BYTES);
    throw new HoldfastError(
      'item-too-large',
      `An item holds at most ${limit} of text. Shorten it, or split it in two.`,
    );
  }
  return { op: 'edit', id, base, next };
}

/** Undoing an import then spares it, even if this edit reaches the vault after the undo. */
export const asEdited = (item: Item): Item => ({ ...item, importedAt: undefined });

function requireWritable(view: Draft, id: string): void {
  if (!view.get(id)?.damage) return;
  throw new HoldfastError('item-damaged', 'This item is damaged, and cannot be changed until the vault is repaired.');
}

/** Notes what has been learnt about an item's password, unless that has changed. It does not count as an update. */
export function noteFacts(
  view: Draft,
  id: string,
  password: string,
  facts: Pick<Item, 'strength' | 'exposed'>,
): Change[] {
  const { content, damage } = view.get(id) ?? {};
  const item = itemIn(content);
  if (damage || !isVersioned(content) || item?.password !== password) return [];
  return [editOf(id, content, withoutEmptyValues({ ...facts, ...item }), content, content.savedAt)];
}

/** Only what History shows goes back. A password that stays the same keeps what has since been learnt about it. */
function reverted(current: Item, earlier: Item): Item {
  const { favorite, critical, excludedFromHealth, hasSecondFactor } = current;
  const { strength, exposed, passwordChangedAt, passwordSetAfter, awaitingSiteChange } =
    current.password === earlier.password ? current : earlier;
  const kept = {
    favorite,
    critical,
    excludedFromHealth,
    hasSecondFactor,
    strength,
    exposed,
    passwordChangedAt,
    passwordSetAfter,
    awaitingSiteChange,
  };
  return { ...earlier, ...kept, deletedAt: undefined, conflicts: undefined };
}

/** `serverTime` keeps a device whose clock is slow from dating a deletion so early that it is purged at once. */
export function itemWriter(engine: SyncEngine, serverTime = 0): ItemWriter {
  function readWritable(id: string) {
    requireWritable(engine.view, id);
    return readItem(engine.view, id);
  }

  async function changeEach(ids: Ids, change: (item: Item) => Item): Promise<void> {
    const changes = [ids].flat().flatMap((id) => {
      const { content, item } = readWritable(id);
      const next = withoutEmptyValues(change(item));
      return dequal(next, item) ? [] : [editOf(id, content, asEdited(next), content)];
    });
    if (changes.length > 0) await engine.save(changes);
  }

  async function edit({ id, version, savedAt, item: before }: OpenItem, fields: ItemEdit): Promise<void> {
    requireWritable(engine.view, id);
    // An edit takes an item out of the trash, where it would be purged.
    const item = await revise({ ...before, ...fields, deletedAt: undefined }, before, new Date().toISOString());
    if (dequal(item, before)) return;
    const current = engine.view.get(id)?.content;
    await engine.save([
      editOf(id, { ...KIND, version, savedAt, data: before }, asEdited(item), isVersioned(current) ? current : KIND),
    ]);
  }

  return {
    async add(item) {
      if (listedItems(engine.view, {}).length >= LIMITS.vaultItems) {
        throw new HoldfastError(
          'vault-full',
          `A vault holds at most ${LIMITS.vaultItems.toLocaleString('en-US')} items.`,
        );
      }
      const [id, now] = [crypto.randomUUID(), new Date().toISOString()];
      await engine.save([editOf(id, null, await revise({ ...item, createdAt: now }, undefined, now), KIND)]);
      return id;
    },
    edit,
    async update(id, fields) {
      const { content, item } = readWritable(id);
      await edit({ ...content, id, item }, fields);
    },
    async revert(id, version) {
      const earlier = itemIn(engine.view.historyOf(id).find((was) => was.version === version));
      if (!earlier) throw new HoldfastError('item-not-found', 'That version is not in this item’s history.');
      await changeEach(id, (current) => reverted(current, earlier));
    },
    tag: (ids, add, remove) =>
      changeEach(ids, (item) => ({
        ...item,
        tags: tidyTags([...(item.tags ?? []), ...add]).filter((tag) => !remove.includes(tag)),
      })),
    trash: (ids) =>
      changeEach(ids, (item) => ({ deletedAt: new Date(Math.max(Date.now(), serverTime)).toISOString(), ...item })),
    restore: (ids) => changeEach(ids, (item) => ({ ...item, deletedAt: undefined })),
    async purge(ids) {
      const changes = [ids].flat().flatMap((id): Change[] => {
        const { content, item } = readWritable(id);
        return item.deletedAt ? [{ op: 'purge', id, version: content.version }] : [];
      });
      if (changes.length > 0) await engine.save(changes);
    },
  };
}
