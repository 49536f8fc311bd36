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
import { mergeVersions } from '../records/merge-versions.ts';
import type { OpenRecord, Records } from '../records/sealing.ts';
import type { Change } from './save.ts';

export type Write = readonly [id: string, content: Content];

/** The vault as it would be after some changes. The screens show one, and a push sends one's `writes`. */
export class Draft {
  readonly writes = new Map<string, Content>();
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  get(id: string): Pick<OpenRecord, 'content' | 'damage'> | undefined {
    const content = this.writes.get(id);
    return content ? { content } : this.#records.get(id);
  }

  ids(): string[] {
    return [...this.#records.keys(), ...[...this.writes.keys()].filter((id) => !this.#records.has(id))];
  }

  apply(writes: readonly Write[]): void {
    for (const [id, content] of writes) this.writes.set(id, content);
  }

  /** The records that must be written, together, to make a change. None, if it has been made. */
  plan(change: Change): Write[] {
    const { id } = change;
    const { content, damage } = this.get(id) ?? {};
    switch (change.op) {
      case 'edit':
        return this.#planEdit(id, change.base, change.next);
      case 'keep':
        return this.#keep(id, change.content);
      case 'mend':
        return damage ? [[id, change.content]] : this.#keep(id, change.content);
      case 'purge':
        if (damage || !isVersioned(content) || content.version !== change.version) return [];
        // The second tombstone tells other devices that this very version was seen and deleted.
        return [id, content.version].filter((each) => !this.get(each)?.damage).map((each) => [each, TOMBSTONE]);
      case 'erase':
        return !damage && isHistory(content) && isTombstone(this.get(content.of)?.content) ? [[id, TOMBSTONE]] : [];
    }
  }

  #isVacant(id: string): boolean {
    const record = this.get(id);
    return !record || (!record.damage && isLost(record.content));
  }

  #keep(id: string, content: Content): Write[] {
    return this.#isVacant(id) && !isLost(content) ? [[id, content]] : [];
  }

  #planEdit(id: string, base: Versioned | null, next: Versioned): Write[] {
    const { content: current, damage } = this.get(id) ?? {};
    if (!this.#isVacant(next.version) || (isVersioned(current) && current.version === next.version)) return [];
    // A damaged record is never saved over, and the edit must not wait behind it, so it becomes a copy.
    if (damage) return [[next.version, { ...next, version: crypto.randomUUID() }]];
    if (!isVersioned(current)) return [[id, next]];

    const remember = (version: Versioned) => this.#keep(version.version, historyOf(id, version));
    if (base && dequal(base.data, current.data)) return [[id, next], ...remember(current)];
    const merged = mergeVersions(base?.data ?? {}, next, current);
    if (dequal(merged.data, current.data)) return remember(next);
    return [[id, merged], ...remember(current), ...remember(next)];
  }
}
