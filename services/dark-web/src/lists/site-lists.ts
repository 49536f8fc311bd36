import type { Source } from '@holdfast/contracts';
import { waitUntil } from '@holdfast/scan-kit';
import { inSeconds } from '@holdfast/service-kit';
import { TIMEOUT_MS } from '../sources/request.ts';
import { SourceFailure } from '../sources/source.ts';
import type { Db } from '../tables.ts';

const [KEPT_SECONDS, FAILURE_SECONDS, LEASE_SECONDS] = [24 * 3600, 3, 6];
const WAIT_MS = TIMEOUT_MS + 500;

interface SiteList<Entry> {
  name: string;
  source: Source;
  origin: string | null;
  fetch: (origin: string, signal: AbortSignal) => Promise<Entry[]>;
}

/** Putting `due_at` off keeps other replicas away, and frees the list again should this process die. */
function claim(db: Db, name: string) {
  const lease = { is_fetching: true, due_at: inSeconds(LEASE_SECONDS) };
  return db
    .insertInto('site_lists')
    .values({ name, ...lease })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(lease).where('site_lists.due_at', '<=', inSeconds(0)))
    .returning('name')
    .executeTakeFirst();
}

async function refresh(db: Db, { name, fetch }: SiteList<unknown>, origin: string): Promise<void> {
  if (!(await claim(db, name))) {
    const fetching = db
      .selectFrom('site_lists')
      .select('name')
      .where('name', '=', name)
      .where('is_fetching', '=', true);
    await waitUntil(async () => !(await fetching.executeTakeFirst()), WAIT_MS);
    return;
  }
  const outcome = await fetch(origin, AbortSignal.timeout(TIMEOUT_MS)).then(
    (entries) => ({
      entries: JSON.stringify(entries),
      fetched_at: inSeconds(0),
      failure: null,
      due_at: inSeconds(KEPT_SECONDS),
    }),
    (error: unknown) => {
      if (!(error instanceof SourceFailure)) throw error;
      return { failure: error.message, due_at: inSeconds(error.pauseSeconds ?? FAILURE_SECONDS) };
    },
  );
  await db
    .updateTable('site_lists')
    .set({ ...outcome, is_fetching: false })
    .where('name', '=', name)
    .execute();
}

export async function readSiteList<Entry>(db: Db, list: SiteList<Entry>) {
  const { name, source, origin } = list;
  if (origin) await refresh(db, list, origin);
  const row = await db.selectFrom('site_lists').selectAll().where('name', '=', name).executeTakeFirst();
  const failure = row?.is_fetching ? 'The list is still being fetched.' : (row?.failure ?? null);
  return {
    source,
    fetchedAt: row?.fetched_at?.toISOString() ?? null,
    failure: origin ? failure : 'This server allows no calls to outside services.',
    canRetry: origin !== null,
    entries: (row?.entries ?? []) as Entry[],
  };
}
