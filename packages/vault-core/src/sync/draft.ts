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
import { editBeatingUndo, isUserEdit, mergeVersions } from '../records/merge-versions.ts';
import type { OpenRecord, Records } from '../records/sealing.ts';
import type { Change } from './save.ts';

export type Write = readonly [id: string, content: Content];

/** The vault as it would be after some changes. The screens show one, and a push sends one's `writes`. */
export class Draft {
  readonly writes = new Map<string, Content>();
  readonly #records: Records;
  #historyIds: Map<string, Set<string>> | undefined;

  constructor(records: Records) {
    this.#records = records;
  }

  get(id: string): Pick<OpenRecord, 'content' | 'damage'> | undefined {
    const content = this.writes.get(id);
    return content ? { content } : this.#records.get(id);
  }

  /** What the writes lie on. */
  get base(): Records {
    return this.#records;
  }

  ids(): string[] {
    return [...this.#records.keys(), ...[...this.writes.keys()].filter((id) => !this.#records.has(id))];
  }

  apply(writes: readonly Write[]): void {
    for (const [id, content] of writes) {
      this.writes.set(id, content);
      this.#index(id);
    }
  }

  /** Earlier versions of a record, in no order. */
  historyOf(id: string): Versioned[] {
    if (!this.#historyIds) {
      this.#historyIds = new Map();
      for (const each of this.ids()) this.#index(each);
    }
    return [...(this.#historyIds.get(id) ?? [])].flatMap((each) => {
      const content = this.get(each)?.content;
      return isHistory(content) ? [content.was] : [];
    });
  }

  /** The writes that make a change, in groups that must each be written whole. Apply one before taking the next. */
  *plan(change: Change): Generator<Write[]> {
    const { id } = change;
    switch (change.op) {
      case 'edit':
        yield this.#planEdit(change);
        break;
      case 'keep':
        yield this.#keep(id, change.content);
        break;
      case 'mend':
        yield this.get(id)?.damage ? [[id, change.content]] : this.#keep(id, change.content);
        break;
      case 'purge': {
        const { content, damage } = this.get(id) ?? {};
        // The second tombstone tells other devices that this very version was seen and deleted.
        if (!damage && isVersioned(content) && content.version === change.version)
          yield this.#bury(id, content.version);
        if (isTombstone(this.get(id)?.content)) for (const { version } of this.historyOf(id)) yield this.#bury(version);
      }
    }
  }

  #index(id: string): void {
    const content = this.get(id)?.content;
    if (isHistory(content))
      this.#historyIds?.set(content.of, (this.#historyIds.get(content.of) ?? new Set<string>()).add(id));
  }

  #bury(...ids: string[]): Write[] {
    return ids.filter((id) => !this.get(id)?.damage).map((id) => [id, TOMBSTONE]);
  }

  #isVacant(id: string): boolean {
    const record = this.get(id);
    return !record || (!record.damage && isLost(record.content));
  }

  #keep(id: string, content: Content): Write[] {
    return this.#isVacant(id) && !isLost(content) ? [[id, content]] : [];
  }

  #planEdit({ id, base, next, replaces }: Extract<Change, { op: 'edit' }>): Write[] {
    const { content: current, damage } = this.get(id) ?? {};
    if (!this.#isVacant(next.version) || (isVersioned(current) && current.version === next.version)) return [];
    // A damaged record is never saved over, and the edit must not wait behind it, so it becomes a copy.
    if (damage) return [[next.version, { ...next, version: crypto.randomUUID() }]];
    // The version is buried too, or a device that has it would put it back.
    if (isTombstone(current) && base && !isUserEdit(base.data, next.data)) return this.#bury(next.version);
    if (!isVersioned(current)) return [[id, next]];

    const remember = (version: Versioned) => this.#keep(version.version, historyOf(id, version));
    const edit = base && editBeatingUndo(base, [next, current]);
    if (dequal(base?.data, current.data) || replaces?.includes(current.version) || edit === next)
      return [[id, next], ...remember(current)];
    if (edit === current) return remember(next);
    const merged = mergeVersions(base?.data ?? {}, next, current);
    if (dequal(merged.data, current.data)) return remember(next);
    return [[id, merged], ...remember(current), ...remember(next)];
  }
}
