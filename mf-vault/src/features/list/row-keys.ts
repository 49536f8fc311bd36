export interface SearchedPage {
  items: readonly { id: string }[];
  /** The search that the items answer. */
  search?: string;
}

interface RowKeys {
  page: SearchedPage;
  byId: ReadonlyMap<string, number>;
  nextKey: number;
}

/**
 * React keys for a page's rows. An item keeps its key while it stays listed. When the search changes, a new item takes
 * the key of the one that has left its position, because changing a row's text costs far less than building a row.
 * After any other change it must not: a row that has the focus or an open menu would then act on another item.
 */
export function assignRowKeys(page: SearchedPage, before?: RowKeys): RowKeys {
  const listed = new Set(page.items.map(({ id }) => id));
  const replaced = before && before.page.search !== page.search ? before.page.items : [];
  const byId = new Map<string, number>();
  let nextKey = before?.nextKey ?? 0;
  for (const [index, { id }] of page.items.entries()) {
    const old = replaced[index];
    const freeKey = old && !listed.has(old.id) ? before?.byId.get(old.id) : undefined;
    byId.set(id, before?.byId.get(id) ?? freeKey ?? nextKey++);
  }
  return { page, byId, nextKey };
}
