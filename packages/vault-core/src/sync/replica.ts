import { emptyTree, type HashTree, type Head, openHead, type VaultKeys, withEntries } from '@holdfast/crypto';
import { replaceRecords } from '../records/changes.ts';
import { bytesOrNone, entriesOf, type OpenRecord, type Records } from '../records/sealing.ts';
import { openSegments, sealSegments } from '../store/segments.ts';
import type { StoreState, StoreUpdate, VaultStore } from '../store/vault-store.ts';
import { newWriter } from './counters.ts';
import { openSave, type PendingSave, type Save, sealSave } from './save.ts';

const MAX_SEGMENTS = 400;

export interface Commit {
  /** A checked state of the server's copy. With `whole`, the records replace the cache; otherwise they add to it. */
  vault?: {
    head: Head;
    sealedHead: string;
    serverHash: string | null;
    tree: HashTree;
    records: Records;
    whole: boolean;
  };
  /** Saves to send before those that wait, and after them. */
  first?: readonly Save[];
  last?: readonly Save[];
  sent?: readonly PendingSave[];
  state?: Partial<Pick<StoreState, 'notices' | 'serverInDoubt' | 'checkedAt' | 'writer'>>;
}

/** The opened form of a store: the last checked state of the vault, and the saves that wait to be sent. */
export class Replica {
  head: Head | undefined;
  tree: HashTree;
  queue: readonly PendingSave[] = [];
  state: StoreState = {
    writer: newWriter(),
    head: null,
    checkedAt: 0,
    firstSegment: 0,
    nextSegment: 0,
    notices: [],
    serverInDoubt: false,
    stamp: 0,
  };
  keys: VaultKeys;
  readonly #store: VaultStore;
  readonly #onChange: () => void;
  #records = new Map<string, OpenRecord>();

  constructor(keys: VaultKeys, store: VaultStore, tree: HashTree, onChange: () => void) {
    this.keys = keys;
    this.#store = store;
    this.tree = tree;
    this.#onChange = onChange;
  }

  get records(): Records {
    return this.#records;
  }

  /** False on a new device, and after a sign-out has emptied the cache. */
  get isComplete(): boolean {
    return this.head?.root === this.tree.root;
  }

  /** Takes in what other tabs have written. */
  refresh(): Promise<void> {
    return this.#store.exclusively('state', () => this.#catchUp());
  }

  /** Memory changes only once the store has. */
  commit({ vault, first = [], last = [], sent = [], state: changed }: Commit): Promise<void> {
    return this.#store.exclusively('state', async () => {
      await this.#catchUp();
      const front = (this.queue[0]?.position ?? 0) - first.length;
      const back = (this.queue.at(-1)?.position ?? 0) + 1;
      const added = [
        ...first.map((save, index) => ({ save, position: front + index })),
        ...last.map((save, index) => ({ save, position: back + index })),
      ];
      const sealed = await Promise.all(
        added.map(async ({ save, position }) => ({ save, queued: await sealSave(this.keys, position, save) })),
      );
      const cache = vault && (await this.#cacheUpdate(vault));
      const state = { ...(cache?.state ?? this.state), ...changed, stamp: this.state.stamp + 1 };
      const isSent = ({ writeId }: PendingSave) => sent.some((save) => save.writeId === writeId);
      await this.#store.write({
        state,
        segments: cache?.segments,
        enqueue: sealed.map(({ queued }) => queued),
        dequeue: this.queue.filter(isSent).map(({ position }) => position),
      });

      const pending = sealed.map(({ save, queued: { position, writeId } }) => ({ position, writeId, save }));
      this.queue = [...this.queue.filter((save) => !isSent(save)), ...pending].sort((a, b) => a.position - b.position);
      this.state = state;
      if (vault) this.#take(vault.head, vault.tree, vault.records, vault.whole);
      this.#onChange();
    });
  }

  async #cacheUpdate(vault: NonNullable<Commit['vault']>): Promise<StoreUpdate> {
    const { head, sealedHead, serverHash, records, whole } = vault;
    const { firstSegment, nextSegment } = this.state;
    const compact = !whole && nextSegment - firstSegment >= MAX_SEGMENTS;
    const segments = await sealSegments(
      this.keys,
      compact ? new Map([...this.#records, ...records]) : records,
      nextSegment,
    );
    const state = {
      ...this.state,
      head: { revision: head.revision, envelope: sealedHead, serverHash },
      firstSegment: whole || compact ? nextSegment : firstSegment,
      nextSegment: nextSegment + segments.length,
    };
    return { state, segments };
  }

  #take(head: Head | undefined, tree: HashTree, records: Records, whole: boolean): void {
    this.head = head;
    this.tree = tree;
    if (whole) this.#records = new Map(records);
    else replaceRecords(this.#records, records);
  }

  async #catchUp(): Promise<void> {
    const state = await this.#store.readState();
    if (!state && this.state.stamp > 0) return this.#restoreWipedStore();
    if (!state || state.stamp === this.state.stamp) return;
    const whole = state.firstSegment !== this.state.firstSegment;
    const cached = await this.#store.readSegments(whole ? state.firstSegment : this.state.nextSegment);
    const records = await openSegments(this.keys, cached);
    const tree = await withEntries(whole ? await emptyTree() : this.tree, entriesOf(records));
    // A cached head that does not open only means that the whole vault is pulled and checked again.
    const head = state.head
      ? await openHead(this.keys, state.head.revision, bytesOrNone(state.head.envelope)).catch(() => undefined)
      : undefined;
    const known = new Map(this.queue.map((pending) => [pending.writeId, pending]));
    const queued = await this.#store.readQueue();
    this.queue = await Promise.all(queued.map(async (save) => known.get(save.writeId) ?? openSave(this.keys, save)));
    this.state = state;
    this.#take(head, tree, records, whole);
    this.#onChange();
  }

  /** The browser's storage was cleared under an open vault. Memory still has everything, unsent saves included. */
  async #restoreWipedStore(): Promise<void> {
    const { nextSegment, stamp } = this.state;
    const segments = await sealSegments(this.keys, this.#records, nextSegment);
    const state = {
      ...this.state,
      firstSegment: nextSegment,
      nextSegment: nextSegment + segments.length,
      stamp: stamp + 1,
    };
    const saves = this.queue.flatMap(({ position, save }) => (save ? [sealSave(this.keys, position, save)] : []));
    const enqueue = await Promise.all(saves);
    await this.#store.write({ state, segments, enqueue });
    this.queue = await Promise.all(enqueue.map((save) => openSave(this.keys, save)));
    this.state = state;
  }
}
