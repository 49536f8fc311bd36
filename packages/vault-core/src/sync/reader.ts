import { type IndexedItem, indexItem, mayBeItem } from '../indexing/indexed-item.ts';
import { ItemIndex, type UnsentItems } from '../indexing/item-index.ts';
import { settingsIn, type VaultIndex } from '../indexing/vault-index.ts';
import { VaultView } from '../items/vault-view.ts';
import type { RecordContent } from '../records/sealing.ts';
import { Draft } from './draft.ts';
import type { LocalVault } from './local-vault.ts';
import { type RecordSource, unreadIn } from './record-source.ts';
import type { PendingSave } from './save.ts';

/** The state of the vault on which the unsent saves are shown. */
export interface ShownState {
  index: VaultIndex;
  source: RecordSource;
}

export interface Selection {
  /** Every record, if there are none. */
  ids?: readonly string[];
  withHistory?: boolean;
}

interface Planned extends UnsentItems {
  draft: Draft;
  saves: readonly PendingSave[];
  items: Map<string, IndexedItem | undefined>;
}

/** Reads a vault as the user sees it: a checked state, with the queue applied on top. */
export class VaultReader {
  readonly #local: LocalVault;
  readonly #shown: () => ShownState;
  readonly #index = new ItemIndex();
  #changed = new Set<string>();
  #planned: Planned | undefined;
  #planning: Promise<unknown> | undefined;
  #isStale = true;

  constructor(local: LocalVault, shown: () => ShownState) {
    this.#local = local;
    this.#shown = shown;
  }

  /** The work waits until someone reads. */
  invalidate(changedIds: readonly string[]): void {
    for (const id of changedIds) this.#changed.add(id);
    this.#isStale = true;
  }

  async index(): Promise<ItemIndex> {
    await this.draft();
    return this.#index;
  }

  async draft(): Promise<Draft> {
    while (this.#isStale || this.#planning || !this.#planned)
      await (this.#planning ??= this.#plan().finally(() => (this.#planning = undefined)));
    return this.#planned.draft;
  }

  /** `unread` are the records that `source` could not give. The view shows them as damaged. */
  async view({ ids: given, withHistory }: Selection) {
    const draft = await this.draft();
    const { source, writes } = draft;
    const ids = given
      ? [...given, ...(withHistory ? draft.historyIds(given) : [])]
      : [...source.table.ids(), ...writes.keys()];
    const records = new Map<string, RecordContent>();
    for (const id of ids) if (writes.has(id)) records.set(id, { content: writes.get(id) });
    const storedIds = ids.filter((id) => !records.has(id));
    const stored = await source.read(storedIds);
    for (const [id, { content, damage }] of stored) records.set(id, { content, damage });
    const unread = unreadIn(source, storedIds, stored);
    for (const id of unread) records.set(id, { damage: 'damaged' });
    return { view: new VaultView(records), unread, source };
  }

  async #plan(): Promise<void> {
    const [{ index, source }, { keys, queue }, last, changed] = [
      this.#shown(),
      this.#local,
      this.#planned,
      this.#changed,
    ];
    [this.#isStale, this.#changed] = [false, new Set()];
    const goesOn = last?.draft.source === source && last.saves.every((save, position) => queue[position] === save);
    const planned: Planned = goesOn ? last : { draft: new Draft(source), saves: [], items: new Map() };
    const changes = queue.slice(planned.saves.length).flatMap(({ save }) => save?.changes ?? []);
    // Where a stored record cannot be had, its edit shows as it was made. What is sent is planned apart from this.
    await planned.draft.load(changes).catch((error: unknown) => {
      this.invalidate([...changed]);
      throw error;
    });

    if (!goesOn) for (const id of last?.items.keys() ?? []) changed.add(id);
    for (const change of changes) {
      for (const writes of planned.draft.plan(change)) {
        planned.draft.apply(writes);
        for (const [id, content] of writes) {
          planned.items.set(id, mayBeItem({ content }) ? indexItem(keys, id, { content }) : undefined);
          if (id === keys.vaultId) planned.settings = settingsIn({ content });
          changed.add(id);
        }
      }
    }
    planned.saves = queue;
    this.#planned = planned;
    this.#index.update(index, planned, changed);
  }
}
