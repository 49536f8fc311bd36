import type { ItemSummary, VaultItems } from '@holdfast/vault-core';

const SHOWN = 7;
/** With fewer letters, pages would crowd every search for an item. */
const LETTERS_FOR_PAGES = 3;

export interface Page {
  path: string;
  label: string;
}

export type Row = { key: string; item: ItemSummary; page?: never } | { key: string; item?: never; page: Page };

export interface Found {
  search: string;
  rows: Row[];
  /** Whether the first row is highlighted by itself. It is not if the user has asked for nothing. */
  hasDefault: boolean;
}

/** Arrow keys that were pressed before the rows came, or the row itself, which then stays whatever a sync moves. */
export type Highlight = { steps: number[] } | { key: string };

export const nameOf = ({ siteName, isReadable }: ItemSummary): string =>
  isReadable ? siteName.trim() || 'Untitled' : 'Unreadable record';

function pagesFor(search: string, pages: readonly Page[]): Row[] {
  const words = search.trim().toLowerCase().split(/\s+/);
  if (words.join('').length < LETTERS_FOR_PAGES) return [];
  const isFound = ({ label }: Page) => words.every((word) => ` ${label.toLowerCase()}`.includes(` ${word}`));
  return pages.filter(isFound).map(({ path, label }) => ({ key: path, page: { path, label } }));
}

/** The best matches, then pages. With no search, the item that was last used leads. */
export async function findRows(
  vault: Pick<VaultItems, 'list' | 'summaries'>,
  search: string,
  pages: readonly Page[],
  lastId?: string,
): Promise<Found> {
  const isSearch = search.trim() !== '';
  const [{ items }, remembered] = await Promise.all([
    vault.list({ search, sort: 'match' }, 0, SHOWN),
    lastId && !isSearch ? vault.summaries([lastId]) : [],
  ]);
  const last = remembered.find(({ deletedAt }) => !deletedAt);
  const shown = last ? [last, ...items.filter(({ id }) => id !== last.id).slice(0, SHOWN - 1)] : items;
  const rows = [...shown.map((item) => ({ key: item.id, item })), ...pagesFor(search, pages)];
  return { search, rows, hasDefault: isSearch || last !== undefined };
}

export function rowAfter(rows: readonly Row[], from: Row | undefined, step: number): Row | undefined {
  return from ? rows.at((rows.indexOf(from) + step) % rows.length) : rows.at(step > 0 ? 0 : -1);
}

/** None if its item has gone: another row must not take its place unseen. */
export function highlightedRow({ rows, hasDefault }: Found, highlight: Highlight): Row | undefined {
  if ('key' in highlight) return rows.find(({ key }) => key === highlight.key);
  return highlight.steps.reduce((row, step) => rowAfter(rows, row, step), hasDefault ? rows[0] : undefined);
}
