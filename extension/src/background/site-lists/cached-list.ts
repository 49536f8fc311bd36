const HOUR_MS = 3_600_000;
const [FRESH_MS, RETRY_MS] = [24 * HOUR_MS, HOUR_MS / 4];
/** Thirty times the longest list today. It bounds what a server can make each look-up cost. */
const MAX_ENTRIES = 20_000;

export interface ListCopy<Entry> {
  entries: Entry[];
  /** When the server was last asked, whatever came of it. */
  askedAt: number;
  hasFailed: boolean;
}

export interface ListAdapters<Entry> {
  load: () => Promise<ListCopy<Entry> | undefined>;
  store: (copy: ListCopy<Entry>) => Promise<unknown>;
  /** Resolves to undefined while there is no session to ask with. */
  fetch: () => Promise<{ entries: Entry[]; fetchedAt: string | null } | undefined>;
}

function isDue(copy: ListCopy<unknown> | undefined): boolean {
  // The difference is negative if the clock has been put back.
  return !copy || Math.abs(Date.now() - copy.askedAt) >= (copy.hasFailed ? RETRY_MS : FRESH_MS);
}

/** This device's copy of a list. Nothing here rejects, since all that uses a list also works without it. */
export function cachedList<Entry>({ load, store, fetch }: ListAdapters<Entry>) {
  let current: Promise<ListCopy<Entry> | undefined> | undefined;
  let refreshing: Promise<void> | undefined;
  const read = () => (current ??= load().catch(() => undefined));

  async function fetchIfDue(): Promise<void> {
    const before = await read();
    if (!isDue(before)) return;
    const answer = await fetch().catch(() => ({ entries: [], fetchedAt: null }));
    if (!answer) return;
    const hasFailed = answer.fetchedAt === null;
    const entries = hasFailed ? (before?.entries ?? []) : answer.entries.slice(0, MAX_ENTRIES);
    const copy = { entries, askedAt: Date.now(), hasFailed };
    current = Promise.resolve(copy);
    await store(copy).catch(() => undefined);
  }

  const refresh = () => (refreshing ??= fetchIfDue().finally(() => (refreshing = undefined)));

  return {
    /** Asks the server, if that is due. */
    refresh,
    /** What the device has now. A refresh goes on behind it. */
    async entries(): Promise<readonly Entry[]> {
      void refresh();
      return (await read())?.entries ?? [];
    },
  };
}
