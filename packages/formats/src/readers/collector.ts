import { type Item, parseTotp } from '@holdfast/vault-core/items';
import type { Reading } from '../types.ts';
import { Draft } from './draft.ts';
import { isObject, type Json } from './json.ts';

const PLACES_NAMED = 5;

const isEmpty = (item: Item) =>
  !(
    item.siteName ||
    [item.username, item.password, item.totp, item.notes, item.fields, item.card, item.identity].some(Boolean)
  );

/** Accounts for every row of a file, and gives one warning for each kind of doubt. */
export class Collector {
  readonly #reading: Reading;
  readonly #doubts = new Map<string, string[]>();
  #count = 0;

  constructor(format: string) {
    this.#reading = { format, entries: [], skipped: [], warnings: [] };
  }

  skip(where: string, reason: string, name = '') {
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
    this.#reading.entries.push(entry);
    if (item.totp && 'problem' in parseTotp(item.totp))
      draft.doubts.push('the authenticator key makes no codes. It is kept as written.');
    for (const doubt of new Set(draft.doubts)) {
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
