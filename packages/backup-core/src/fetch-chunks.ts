import { type Api, BACKUP_LIMITS, backupRoutes, HoldfastError } from '@holdfast/contracts';
import { type Chunk, readChunks } from './frames.ts';

/** Resolves to the first of these chunks, at least one, in order. A lost or damaged one has no bytes. */
export type FetchChunks = (ids: string[]) => Promise<Chunk[]>;

export function fetchFromServer(api: Api, signal?: AbortSignal): FetchChunks {
  return async (ids) => readChunks(await api(backupRoutes.readChunks, { body: { ids }, signal }), ids.length);
}

export async function* fetchInOrder(fetch: FetchChunks, ids: readonly string[]): AsyncGenerator<Chunk, undefined> {
  for (let done = 0; done < ids.length;) {
    const chunks = await fetch(ids.slice(done, done + BACKUP_LIMITS.idsAtOnce));
    if (chunks.length === 0 || chunks.some(({ id }, index) => id !== ids[done + index]))
      throw new HoldfastError('bad-answer', 'The server sent other parts of the backup than were asked for.');
    done += chunks.length;
    yield* chunks;
  }
}
