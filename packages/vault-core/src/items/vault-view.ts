import { append } from '../append.ts';
import { mayBeItem } from '../indexing/indexed-item.ts';
import { isHistory, isVersioned, type Versioned } from '../records/content.ts';
import type { RecordContent } from '../records/sealing.ts';
import { type Item, itemIn } from './item.ts';
import { byName } from './order.ts';

export interface ViewedItem {
  id: string;
  savedAt: string | undefined;
  /** Missing if it does not open, or is not an item as this version knows them. */
  item: Item | undefined;
  isDamaged: boolean;
}

/** Opened records, secrets and all, as they were at one moment. Hold one only for as long as a job takes. */
export class VaultView {
  readonly records: ReadonlyMap<string, RecordContent>;
  #histories: Map<string, Versioned[]> | undefined;
  #items: ViewedItem[] | undefined;

  constructor(records: ReadonlyMap<string, RecordContent>) {
    this.records = records;
  }

  get(id: string): RecordContent | undefined {
    return this.records.get(id);
  }

  /** Earlier versions of a record, in no order. */
  historyOf(id: string): Versioned[] {
    if (!this.#histories) {
      this.#histories = new Map();
      for (const { content } of this.records.values())
        if (isHistory(content)) append(this.#histories, content.of, content.was);
    }
    return [...(this.#histories.get(id) ?? [])];
  }

  /** By name, and those in the trash last. */
  allItems(): ViewedItem[] {
    return [...this.items(), ...this.items({ trashed: true })];
  }

  /** By name. */
  items({ trashed = false } = {}): ViewedItem[] {
    this.#items ??= [...this.records]
      .filter(([, record]) => mayBeItem(record))
      .map(([id, { content, damage }]) => {
        const [item, savedAt] = [itemIn(content), isVersioned(content) ? content.savedAt : undefined];
        return {
          id,
          savedAt,
          item,
          isDamaged: Boolean(damage) || !item,
          siteName: item?.siteName ?? '',
          username: item?.username,
        };
      })
      .sort(byName);
    return this.#items.filter(({ item }) => (item?.deletedAt !== undefined) === trashed);
  }
}
