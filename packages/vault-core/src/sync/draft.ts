import { dequal } from 'dequal';
import {
  type Content,
  historyOf,
  isHistory,
  isLost,
  isTombstone,
  isVersioned,
  TOMBSTONE,
  type Versioned,
} from '../records/content.ts';
import { editBeatingUndo, isUserEdit, markedIfStale, mergeVersions } from '../records/merge-versions.ts';
import type { RecordContent } from '../records/sealing.ts';
import { type RecordSource, unreadIn } from './record-source.ts';
import type { Change } from './save.ts';

export type Write = readonly [id: string, content: Content];

/** A vault as it would be after some changes. The screens show one, and a push sends one's `writes`. */
export class Draft {
  readonly writes = new Map<string, Content>();
  readonly source: RecordSource;
  /** The stored records that changes have needed. */
  readonly #loaded = new Map<string, RecordContent>();
  /** The ids of history records, by the record that they belong to: those written here, and those loaded for a purge. */
  readonly #historyIds = new Map<string, Set<string>>();

  constructor(source: RecordSource) {
    this.source = source;
  }

  /** Opens what planning these changes needs. Resolves to false if the source could not give it all. */
  async load(changes: readonly Change[]): Promise<boolean> {
    const needed = changes.filter(({ op }) => op !== 'keep' && op !== 'mend').map(({ id }) => id);
    const ids = [...new Set(needed)].filter((id) => !this.writes.has(id) && !this.#loaded.has(id));
    const records = await this.source.read(ids);
    for (const [id, { content, damage }] of records) this.#loaded.set(id, { content, damage });
    const purged = new Set(changes.filter(({ op }) => op === 'purge').map(({ id }) => id));
    for (const [owner, history] of this.source.table.historyIds(purged))
      for (const id of history) this.#noteHistory(owner, id);
    return unreadIn(this.source, ids, records).length === 0;
  }

  /** The ids of these records' history records, stored or written here. */
  historyIds(owners: readonly string[]): string[] {
    const stored = [...this.source.table.historyIds(new Set(owners)).values()].flat();
    const written = owners.flatMap((owner) => [...(this.#historyIds.get(owner) ?? [])]);
    return [...new Set([...stored, ...written])].filter((id) => this.#isStillHistory(id));
  }

  apply(writes: readonly Write[]): void {
    for (const [id, content] of writes) {
      this.writes.set(id, content);
      this.#loaded.delete(id);
      if (isHistory(content)) this.#noteHistory(content.of, id);
    }
  }

  /** The writes that make a loaded change, in groups that must each be written whole. Apply one before taking the next. */
  *plan(change: Change): Generator<Write[]> {
    const { id } = change;
    switch (change.op) {
      case 'edit':
        yield this.#planEdit(change);
        break;
      case 'annotate':
        yield this.#planAnnotation(change);
        break;
      case 'keep':
        yield this.#keep(id, change.content);
        break;
      case 'mend':
        yield this.#isDamaged(id) ? [[id, change.content]] : this.#keep(id, change.content);
        break;
      case 'purge': {
        const content = this.#contentOf(id);
        // The second tombstone tells other devices that this very version was seen and deleted.
        if (!this.#isDamaged(id) && isVersioned(content) && content.version === change.version)
          yield this.#tombstones(id, content.version);
        if (!isTombstone(this.#contentOf(id))) break;
        for (const version of [...(this.#historyIds.get(id) ?? [])])
          if (this.#isStillHistory(version)) yield this.#tombstones(version);
      }
    }
  }

  #contentOf(id: string): Content | undefined {
    return this.writes.get(id) ?? this.#loaded.get(id)?.content;
  }

  #isDamaged(id: string): boolean {
    return !this.writes.has(id) && this.source.table.get(id)?.damage !== undefined;
  }

  #isVacant(id: string): boolean {
    if (this.writes.has(id)) return isLost(this.writes.get(id));
    const entry = this.source.table.get(id);
    return !entry || (!entry.damage && entry.isLost);
  }

  #isStillHistory(id: string): boolean {
    return !this.writes.has(id) || isHistory(this.writes.get(id));
  }

  #noteHistory(owner: string, id: string): void {
    this.#historyIds.set(owner, (this.#historyIds.get(owner) ?? new Set<string>()).add(id));
  }

  #tombstones(...ids: string[]): Write[] {
    return ids.filter((id) => !this.#isDamaged(id)).map((id) => [id, TOMBSTONE]);
  }

  #keep(id: string, content: Content): Write[] {
    return this.#isVacant(id) && !isLost(content) ? [[id, content]] : [];
  }

  #planAnnotation({ id, version, facts }: Extract<Change, { op: 'annotate' }>): Write[] {
    const current = this.#contentOf(id);
    if (this.#isDamaged(id) || !isVersioned(current) || current.version !== version) return [];
    const data = { ...facts, ...current.data };
    return dequal(data, current.data) ? [] : [[id, { ...current, data }]];
  }

  #planEdit({ id, base, next, replaces }: Extract<Change, { op: 'edit' }>): Write[] {
    const current = this.#contentOf(id);
    if (!this.#isVacant(next.version) || (isVersioned(current) && current.version === next.version)) return [];
    // A damaged record is never saved over, and the edit must not wait behind it, so it becomes a copy.
    if (this.#isDamaged(id)) return [[next.version, { ...next, version: crypto.randomUUID() }]];
    // The version gets a tombstone too, or a device that has it would put it back.
    if (isTombstone(current) && base && !isUserEdit(base.data, next.data)) return this.#tombstones(next.version);
    if (!isVersioned(current)) return [[id, next]];

    const toHistory = (version: Versioned) => this.#keep(version.version, historyOf(id, version));
    const edit = base && editBeatingUndo(base, [next, current]);
    if (dequal(base?.data, current.data) || replaces?.includes(current.version) || edit === next)
      return [[id, next], ...toHistory(current)];
    if (edit === current) return toHistory(next);
    const merged = mergeVersions(base?.data ?? {}, next, current);
    // The base has only been annotated since, so there is no other edit to keep beside this one.
    if (base?.version === current.version && !isUserEdit(base.data, current.data))
      return [[id, { ...next, data: merged.data }], ...toHistory(current)];
    const keepSide = (side: Versioned) => toHistory(markedIfStale(side, base?.data ?? {}, merged.data));
    if (dequal(merged.data, current.data)) return keepSide(next);
    // A change that is only proposed leaves the site with the password that `current` has.
    const keepCurrent = merged.data.awaitingSiteChange ? toHistory : keepSide;
    return [[id, merged], ...keepCurrent(current), ...keepSide(next)];
  }
}
