import type { IndexedItem } from './indexed-item.ts';

/** Counts the items that have each value, so that an edit need not go through the whole vault to list those in use. */
export class Tally {
  readonly #counts = new Map<string, number>();
  readonly #valuesOf: (item: IndexedItem) => readonly string[];

  constructor(items: readonly IndexedItem[], valuesOf: (item: IndexedItem) => readonly string[]) {
    this.#valuesOf = valuesOf;
    this.#add(items, 1);
  }

  values(): string[] {
    return [...this.#counts.keys()].sort((a, b) => a.localeCompare(b));
  }

  replace(gone: readonly IndexedItem[], added: readonly IndexedItem[]): void {
    this.#add(added, 1);
    this.#add(gone, -1);
  }

  #add(items: readonly IndexedItem[], step: number): void {
    for (const item of items) {
      for (const value of this.#valuesOf(item)) {
        const count = (this.#counts.get(value) ?? 0) + step;
        if (count > 0) this.#counts.set(value, count);
        else this.#counts.delete(value);
      }
    }
  }
}
