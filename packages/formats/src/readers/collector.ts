import { type Item, parseTotp } from '@holdfast/vault-core/items';
import { Budget } from '../limits.ts';
import type { ReadEntry, Reading } from '../types.ts';
import { Draft } from './draft.ts';
import { isObject, type Json } from './json.ts';

const PLACES_NAMED = 5;

const isEmpty = (item: Item) =>
  !(
    item.siteName ||
    [item.username, item.password, item.totp, item.notes, item.fields, item.card, item.identity].some(Boolean)
  );

function totpDoubts({ totp }: Item): string[] {
  if (!totp) return [];
  const parsed = parseTotp(totp);
  if ('problem' in parsed) return ['the authenticator key makes no codes. It is kept as written.'];
  return parsed.settings.digits === 5 && !parsed.settings.steam
    ? ['the authenticator key makes five digits. If it is for Steam, add “&encoder=steam” to its end.']
    : [];
}

/** Accounts for every row of a file, and gives one warning for each kind of doubt. */
export class Collector {
  readonly #reading: Reading;
  readonly #doubts = new Map<string, string[]>();
  readonly #budget = new Budget();
  #count = 0;

  constructor(format: string) {
    this.#reading = { format, entries: [], skipped: [], warnings: [] };
  }

  skip(where: string, reason: string, name = '') {
    this.#budget.add();
    this.#reading.skipped.push({ where, name, reason });
  }

  add(where: string, draft: Draft) {
    const entry = draft.finish(where);
    const { item } = entry;
    const reason = draft.skip ?? (isEmpty(item) && !entry.attachments ? 'It is empty.' : undefined);
    if (reason) {
      this.skip(where, reason, item.siteName);
      return;
    }
    this.keep(entry, draft.doubts);
  }

  /** Adds an item that is already built. Each of `doubts` finishes a sentence about it. */
  keep(entry: ReadEntry, doubts: string[]) {
    const { where, item } = entry;
    this.#budget.add(entry);
    this.#reading.entries.push(entry);
    for (const doubt of new Set([...doubts, ...totpDoubts(item)])) {
      const places = this.#doubts.get(doubt) ?? [];
      places.push(item.siteName ? `${where} (${item.siteName.slice(0, 60)})` : where);
      this.#doubts.set(doubt, places);
    }
  }

  /** Adds a list of JSON items, numbered on from any earlier list. */
  addEach(sources: readonly unknown[], fill: (draft: Draft, source: Json) => void) {
    for (const source of sources) {
      const draft = new Draft();
      if (isObject(source)) fill(draft, source);
      else draft.skip = 'It is not an item.';
      this.add(`Item ${++this.#count}`, draft);
    }
  }

  finish(warnings: string[] = []): Reading {
    const doubts = [...this.#doubts].map(([doubt, places]) => {
      const more = places.length > PLACES_NAMED ? ` and ${places.length - PLACES_NAMED} more` : '';
      return `${places.slice(0, PLACES_NAMED).join(', ')}${more}: ${doubt}`;
    });
    return { ...this.#reading, warnings: [...warnings, ...doubts] };
  }
}
