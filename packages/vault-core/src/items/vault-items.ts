import { formatBytes, HoldfastError, LIMITS } from '@holdfast/contracts';
import { dequal } from 'dequal';
import { latestFirst, isVersioned, MAX_VERSION_BYTES, newVersion, sizeOf, type Versioned } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';
import {
  type Item,
  type ItemDetails,
  type ItemEdit,
  type ItemFilter,
  type ItemPage,
  itemSchema,
  type NewItem,
  type OpenItem,
} from './item.ts';
import { describe, findItems, itemIn } from './listing.ts';
import { revise, withoutEmptyValues } from './revise.ts';

/** What can be done with the items of an open vault. A change resolves once it is safe on this device. */
export interface VaultItems {
  list(filter: ItemFilter, offset: number, limit: number): Promise<ItemPage>;
  /** Where an item stands in a list, or -1. */
  indexOf(filter: ItemFilter, id: string): Promise<number>;
  details(id: string): Promise<ItemDetails>;
  /** The whole item, for editing. */
  open(id: string): Promise<OpenItem>;
  readPassword(id: string): Promise<string>;
  /** Earlier versions, the latest first. */
  history(id: string): Promise<OpenItem[]>;
  /** Resolves to the new item's id. */
  add(item: NewItem): Promise<string>;
  edit(base: OpenItem, edit: ItemEdit): Promise<void>;
  trash(id: string): Promise<void>;
  restore(id: string): Promise<void>;
  /** Deletes an item and its history for good. */
  purge(id: string): Promise<void>;
}

const KIND = { kind: 'item' };
const MARKS_BYTES = 4096;

function editOf(id: string, base: Versioned | null, item: Item, previous: Pick<Versioned, 'kind'> = KIND): Change {
  const fault = itemSchema.safeParse(item).error?.issues[0];
  if (fault) throw new HoldfastError('invalid-item', `The item's ${fault.path.join('.')} is not valid.`);
  // Through JSON, so that what is in memory is exactly what will be stored.
  const next = newVersion(previous, JSON.parse(JSON.stringify(item)) as Item);
  // Marks are counted apart, so that an item at the limit can still be trashed after a conflict.
  const size = sizeOf({ ...next, data: { ...next.data, deletedAt: undefined, conflicts: undefined } });
  if (size > MAX_VERSION_BYTES || sizeOf(next) > MAX_VERSION_BYTES + MARKS_BYTES) {
    const limit = formatBytes(MAX_VERSION_BYTES);
    throw new HoldfastError(
      'item-too-large',
      `An item holds at most ${limit} of text. Shorten it, or split it in two.`,
    );
  }
  return { op: 'edit', id, base, next };
}

export function vaultItems(engine: SyncEngine): VaultItems {
  function read(id: string) {
    const { content, damage } = engine.view.get(id) ?? {};
    const item = itemIn(content);
    if (item && isVersioned(content)) return { content, item, damage };
    if (damage || content?.kind === 'item') throw new HoldfastError('item-damaged', 'Failed to decrypt password');
    throw new HoldfastError('item-not-found', 'This item is not in your vault. It may have been deleted.');
  }

  function requireWritable(id: string): void {
    if (!engine.view.get(id)?.damage) return;
    throw new HoldfastError('item-damaged', 'This item is damaged, and cannot be changed until the vault is repaired.');
  }

  async function setDeletedAt(id: string, deletedAt: string | undefined): Promise<void> {
    requireWritable(id);
    const { content, item } = read(id);
    await engine.save([editOf(id, content, withoutEmptyValues({ ...item, deletedAt }), content)]);
  }

  // Reads are asynchronous too, because callers reach them through a worker.
  const later = <Result>(work: () => Result) => Promise.resolve().then(work);

  return {
    list: (filter, offset, limit) =>
      later(() => {
        const found = findItems(engine.view, filter);
        return { offset, total: found.length, items: found.slice(offset, offset + limit) };
      }),
    indexOf: (filter, id) => later(() => findItems(engine.view, filter).findIndex((item) => item.id === id)),
    details: (id) =>
      later(() => {
        const { content, item, damage } = read(id);
        const { urls = [], notes = '', conflicts = [], passwordChangedAt } = item;
        return { summary: describe(id, content, damage).summary, urls, notes, conflicts, passwordChangedAt };
      }),
    open: (id) =>
      later(() => {
        const { content, item } = read(id);
        return { id, version: content.version, savedAt: content.savedAt, item };
      }),
    readPassword: (id) => later(() => read(id).item.password ?? ''),
    history: (id) =>
      later(() =>
        engine.view
          .historyOf(id)
          .sort(latestFirst)
          .flatMap((was) => {
            const item = itemIn(was);
            return item ? [{ id, version: was.version, savedAt: was.savedAt, item }] : [];
          }),
      ),

    async add(item) {
      if (findItems(engine.view, {}).length >= LIMITS.vaultItems) {
        throw new HoldfastError(
          'vault-full',
          `A vault holds at most ${LIMITS.vaultItems.toLocaleString('en-US')} items.`,
        );
      }
      const [id, now] = [crypto.randomUUID(), new Date().toISOString()];
      await engine.save([editOf(id, null, await revise({ ...item, createdAt: now }, undefined, now))]);
      return id;
    },

    async edit({ id, version, savedAt, item: before }, edit) {
      requireWritable(id);
      const item = await revise({ ...before, ...edit }, before, new Date().toISOString());
      if (dequal(item, before)) return;
      const current = engine.view.get(id)?.content;
      await engine.save([
        editOf(id, { ...KIND, version, savedAt, data: before }, item, isVersioned(current) ? current : KIND),
      ]);
    },

    trash: (id) => setDeletedAt(id, new Date().toISOString()),
    restore: (id) => setDeletedAt(id, undefined),

    async purge(id) {
      requireWritable(id);
      await engine.save([{ op: 'purge', id, version: read(id).content.version }]);
    },
  };
}
