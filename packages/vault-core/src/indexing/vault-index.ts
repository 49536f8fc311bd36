import type { Bytes, VaultKeys } from '@holdfast/crypto';
import { byName } from '../items/order.ts';
import { type Data, isVersioned } from '../records/content.ts';
import type { OpenRecord, RecordContent } from '../records/sealing.ts';
import { type IndexedItem, indexItem, mayBeItem } from './indexed-item.ts';
import { idsIn, RecordTable, rowsOf } from './record-table.ts';

/** The index of some records, or of all. A record with a row and no item is not an item, or no longer one. */
export interface IndexPart {
  rows: Bytes;
  items: readonly IndexedItem[];
  /** The vault's settings, if their record is among these. */
  settings?: Data;
}

export const settingsIn = ({ content }: RecordContent): Data => (isVersioned(content) ? content.data : {});

export function indexRecords(keys: VaultKeys, records: readonly OpenRecord[]): IndexPart {
  // The settings record has the vault's own id, so that every device finds the same one.
  const settings = records.find(({ sealed }) => sealed.id === keys.vaultId);
  return {
    rows: rowsOf(records),
    items: records.filter(mayBeItem).map((record) => indexItem(keys, record.sealed.id, record)),
    settings: settings && settingsIn(settings),
  };
}

/** All that a device keeps in memory of one state of a vault. */
export class VaultIndex {
  table = RecordTable.EMPTY;
  settings: Data = {};
  readonly items: Map<string, IndexedItem>;

  /** Starts as a copy of `from`, or empty. */
  constructor(from?: VaultIndex) {
    this.items = new Map(from?.items);
    if (from) [this.table, this.settings] = [from.table, from.settings];
  }

  /** `table` spares a caller that has already checked it from hashing it again. */
  apply({ rows, items, settings }: IndexPart, table = this.table.with(rows)): this {
    if (this.items.size > 0) {
      const kept = new Set(items.map(({ id }) => id));
      for (const id of idsIn(rows)) if (!kept.has(id)) this.items.delete(id);
    }
    // An item that is replaced keeps its position, so the items stay nearly in order of name.
    for (const item of items) this.items.set(item.id, item);
    this.table = table;
    this.settings = settings ?? this.settings;
    return this;
  }

  /** In order of name, which makes sorting the first list almost free. */
  toPart(): IndexPart {
    return { rows: this.table.rows(), items: [...this.items.values()].sort(byName), settings: this.settings };
  }
}
