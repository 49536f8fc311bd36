import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<string | undefined>();

/** The id of the request that caused what is running now, however many events and jobs ago. */
export const currentRequestId = () => storage.getStore();

export function withRequestId<Result>(id: string | null | undefined, work: () => Result): Result {
  return storage.run(id ?? undefined, work);
}
