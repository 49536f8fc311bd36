import type { Route, VaultWrite } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';
import type { DiskGuard } from './guard.ts';

/** Deleting from a vault stores a tombstone and a new head. Its client marks a batch of those with `usesReserve`. */
const isDeletion = ({ owner, method }: Route, body: unknown) =>
  owner === 'vault' && (method === 'DELETE' || (body as Partial<VaultWrite> | undefined)?.usesReserve === true);

/** Answers a request, unless its route grows the database and the disk has no room for its body. */
export async function unlessDiskFull<Result>(
  diskGuard: DiskGuard | undefined,
  route: Route,
  request: FastifyRequest,
  answer: () => Promise<Result>,
): Promise<Result> {
  if (!diskGuard || !route.grows) return answer();
  // Raw bytes are passed on to storage or a scanner, except for a release or a vault's index, which the database holds.
  const isStored = !route.takesBytes || route.owner === 'gateway' || route.owner === 'vault';
  const release = diskGuard.allocate(
    isStored ? Number(request.headers['content-length'] ?? 0) : 0,
    isDeletion(route, request.body),
  );
  try {
    return await answer();
  } finally {
    release();
  }
}
