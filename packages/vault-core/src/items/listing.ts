import { replacedIn } from '../records/changes.ts';
import type { OpenRecord, Records } from '../records/sealing.ts';
import type { Draft } from '../sync/draft.ts';
import { describe, type Listed, matching } from './describe.ts';
import type { ItemFilter, ItemSummary } from './item.ts';
import { sortAgain } from './sort-again.ts';

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const STRENGTHS = ['weak', 'medium', 'strong'];
const riskOf = ({ strength, isCompromised }: ItemSummary) =>
  isCompromised ? -1 : (STRENGTHS.indexOf(strength ?? '') + 4) % 4;
const alphabetically = (a: ItemSummary, b: ItemSummary) =>
  byName.compare(a.siteName, b.siteName) || byName.compare(a.username, b.username);
const ORDERS = {
  name: alphabetically,
  strength: (a: ItemSummary, b: ItemSummary) => riskOf(a) - riskOf(b) || alphabetically(a, b),
  updated: (a: ItemSummary, b: ItemSummary) => Date.parse(b.lastUpdated ?? '0') - Date.parse(a.lastUpdated ?? '0'),
};

type Order = keyof typeof ORDERS;

const comparing =
  (order: Order) =>
  ({ summary: a }: Listed, { summary: b }: Listed) =>
    ORDERS[order](a, b) || (a.id < b.id ? -1 : 1);

/** The items of one set of records, kept in order. An edit costs it little, whatever the size of the vault. */
class Listing {
  /** How many items outside the trash have each. */
  readonly tags = new Map<string, number>();
  readonly #entries = new Map<string, Pick<OpenRecord, 'content' | 'damage'> & { listed: Listed }>();
  readonly #lists: { order: Order; trashed: boolean; items: readonly Listed[] }[] = [];
  #view: Draft | undefined;
  #replacedSeen = 0;

  follow(view: Draft): this {
    const [last, replaced] = [this.#view, replacedIn(view.base)];
    if (view === last) return this;
    const ids = last
      ? [...replaced.slice(this.#replacedSeen), ...last.writes.keys(), ...view.writes.keys()]
      : view.ids();
    [this.#view, this.#replacedSeen] = [view, replaced.length];

    const [gone, added]: [Listed[], Listed[]] = [[], []];
    for (const id of ids) {
      const [before, record] = [this.#entries.get(id), view.get(id)];
      const { content, damage } = record ?? {};
      if (before && record && before.content === content && before.damage === damage) continue;
      if (before && this.#entries.delete(id)) gone.push(before.listed);
      // What does not open may be an item, so it is listed.
      if (!record || (content && content.kind !== 'item')) continue;
      const listed = describe(id, content, damage);
      this.#entries.set(id, { content, damage, listed });
      added.push(listed);
    }
    this.#countTags(gone, -1);
    this.#countTags(added, 1);
    for (const list of gone.length + added.length > 0 ? this.#lists : [])
      list.items = sortAgain(list.items, within(gone, list), within(added, list), comparing(list.order));
    return this;
  }

  sorted(order: Order, trashed: boolean): readonly Listed[] {
    const known = this.#lists.find((list) => list.order === order && list.trashed === trashed);
    if (known) return known.items;
    const all = Array.from(this.#entries.values(), ({ listed }) => listed);
    const items = within(all, { trashed }).sort(comparing(order));
    this.#lists.push({ order, trashed, items });
    return items;
  }

  #countTags(items: Listed[], step: number): void {
    for (const { summary } of within(items, { trashed: false })) {
      for (const tag of summary.tags) {
        const count = (this.tags.get(tag) ?? 0) + step;
        if (count > 0) this.tags.set(tag, count);
        else this.tags.delete(tag);
      }
    }
  }
}

function within(items: Listed[], { trashed }: { trashed: boolean }): Listed[] {
  return items.filter(({ summary }) => (summary.deletedAt !== null) === trashed);
}

const listings = new WeakMap<Records, Listing>();

function listingOf(view: Draft): Listing {
  const listing = listings.get(view.base) ?? new Listing();
  listings.set(view.base, listing);
  return listing.follow(view);
}

export const tagsIn = (view: Draft): string[] => [...listingOf(view).tags.keys()].sort((a, b) => a.localeCompare(b));

export function listedItems(view: Draft, filter: ItemFilter): readonly Listed[] {
  const { search = '', sort = 'name', trashed = false, type, tag, favorite } = filter;
  const [sorted, isFound] = [listingOf(view).sorted(sort, trashed), matching(search)];
  if (search.trim() === '' && type === undefined && tag === undefined && !favorite) return sorted;
  return sorted.filter(
    (listed) =>
      isFound(listed) &&
      (type === undefined || listed.summary.type === type) &&
      (tag === undefined || listed.summary.tags.includes(tag)) &&
      (!favorite || listed.summary.favorite),
  );
}
