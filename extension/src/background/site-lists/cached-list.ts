const HOUR_MS = 3_600_000;
const [FRESH_MS, RETRY_MS] = [24 * HOUR_MS, HOUR_MS / 4];
/** Thirty times the longest list today. It bounds what a server can make each look-up cost. */
const MAX_ENTRIES = 20_000;

export interface ListCopy<Entry> {
  entries: Entry[];
  /** Whose word it is. It does not count once the user has signed in to another. */
  server: string | undefined;
  /** When the server was last asked, whatever came of it. */
  askedAt: number;
  hasFailed: boolean;
}

export interface ListAdapters<Entry> {
  load: () => Promise<ListCopy<Entry> | undefined>;
  store: (copy: ListCopy<Entry>) => Promise<unknown>;
  server: () => Promise<string | undefined>;
  /** Resolves to undefined while there is no session to ask with. */
  fetch: () => Promise<{ entries: Entry[]; fetchedAt: string | null } | undefined>;
}

function isDue(copy: ListCopy<unknown> | undefined): boolean {
  // The difference is negative if the clock has been put back.
  return !copy || Math.abs(Date.now() - copy.askedAt) >= (copy.hasFailed ? RETRY_MS : FRESH_MS);
}

/** This device's copy of a list. Nothing here rejects, since all that uses a list also works without it. */
export function cachedList<Entry>({ load, store, server, fetch }: ListAdapters<Entry>) {
  let current: Promise<ListCopy<Entry> | undefined> | undefined;
  let refreshing: Promise<void> | undefined;

  async function read() {
    const [copy, now] = await Promise.all([
      (current ??= load().catch(() => undefined)),
      server().catch(() => undefined),
    ]);
    return { copy: copy?.server === now ? copy : undefined, server: now };
  }

  async function fetchIfDue(): Promise<void> {
    const { copy: before, server: asked } = await read();
    if (!isDue(before)) return;
    const answer = await fetch().catch(() => ({ entries: [], fetchedAt: null }));
    if (!answer) return;
    const hasFailed = answer.fetchedAt === null;
    const entries = hasFailed ? (before?.entries ?? []) : answer.entries.slice(0, MAX_ENTRIES);
    const copy = { entries, server: asked, askedAt: Date.now(), hasFailed };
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
      return (await read()).copy?.entries ?? [];
    },
  };
}
