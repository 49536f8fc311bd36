import { HoldfastError } from '@holdfast/contracts';
import { isVersioned, latestFirst } from '../records/content.ts';
import type { Draft } from '../sync/draft.ts';
import { entriesIn } from './entries.ts';
import type { ItemDetails, ItemFilter, ItemPage, ItemSummary, OneTimeCode, OpenItem } from './item.ts';
import { describe, itemIn } from './describe.ts';
import { listedItems, tagsIn } from './listing.ts';
import { lookUp } from './look-up.ts';
import { oneTimeCode } from './totp.ts';

/** Asynchronous, because callers reach these through a worker. */
export interface ItemReader {
  list(filter: ItemFilter, offset: number, limit: number): Promise<ItemPage>;
  ids(filter: ItemFilter): Promise<string[]>;
  /** Where an item stands in a list, or -1. */
  indexOf(filter: ItemFilter, id: string): Promise<number>;
  /** Of those that are in the vault. */
  summaries(ids: string[]): Promise<ItemSummary[]>;
  tags(): Promise<string[]>;
  lookUp(site: string, username: string): Promise<ItemSummary[]>;
  details(id: string): Promise<ItemDetails>;
  /** The value of one of the entries that `details` leaves blank. */
  readSecret(id: string, key: string): Promise<string>;
  readPassword(id: string): Promise<string>;
  oneTimeCode(id: string): Promise<OneTimeCode>;
  /** The whole item, for editing. */
  open(id: string): Promise<OpenItem>;
  /** Earlier versions, the latest first. */
  history(id: string): Promise<OpenItem[]>;
}

export function readItem(view: Draft, id: string) {
  const { content, damage } = view.get(id) ?? {};
  const item = itemIn(content);
  if (item && isVersioned(content)) return { content, item, damage };
  if (damage || content?.kind === 'item') throw new HoldfastError('item-damaged', 'Failed to decrypt password');
  throw new HoldfastError('item-not-found', 'This item is not in your vault. It may have been deleted.');
}

export function itemReader(source: { view: Draft }): ItemReader {
  const read = (id: string) => readItem(source.view, id);
  const find = (filter: ItemFilter) => listedItems(source.view, filter).map(({ summary }) => summary);
  return {
    async list(filter, offset, limit) {
      const found = listedItems(source.view, filter);
      return { offset, total: found.length, items: found.slice(offset, offset + limit).map(({ summary }) => summary) };
    },
    ids: async (filter) => find(filter).flatMap(({ id, damage }) => (damage ? [] : [id])),
    indexOf: async (filter, id) => find(filter).findIndex((item) => item.id === id),
    summaries: async (ids) =>
      ids.flatMap((id) => {
        const { content, damage } = source.view.get(id) ?? {};
        return content?.kind === 'item' ? [describe(id, content, damage).summary] : [];
      }),
    tags: async () => tagsIn(source.view),
    lookUp: async (site, username) => lookUp(source.view, site, username),
    async details(id) {
      const { content, item, damage } = read(id);
      const { conflicts = [], passwordChangedAt, exposed, awaitingSiteChange } = item;
      const entries = entriesIn(item).map((entry) => (entry.secret ? { ...entry, value: '' } : entry));
      return {
        summary: describe(id, content, damage).summary,
        entries,
        conflicts,
        passwordChangedAt,
        exposed,
        awaitingSiteChange,
      };
    },
    readSecret: async (id, key) => entriesIn(read(id).item).find((entry) => entry.key === key)?.value ?? '',
    readPassword: async (id) => read(id).item.password ?? '',
    oneTimeCode: async (id) => oneTimeCode(read(id).item.totp ?? ''),
    async open(id) {
      const { content, item } = read(id);
      return { id, version: content.version, savedAt: content.savedAt, item };
    },
    history: async (id) =>
      source.view
        .historyOf(id)
        .sort(latestFirst)
        .flatMap((was) => {
          const item = itemIn(was);
          return item ? [{ id, version: was.version, savedAt: was.savedAt, item }] : [];
        }),
  };
}
