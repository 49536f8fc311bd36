import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { createApi, vaultRoutes } from '@holdfast/contracts';

export const record = (length = 200, id = randomUUID()) => ({
  id,
  envelope: randomBytes(length).toString('base64url'),
});

/** Random bytes that name this key, as an envelope's header does. */
export function sealedUnder(keyId, length = 64) {
  const bytes = randomBytes(length);
  bytes.writeUInt32BE(keyId, 2);
  return bytes;
}

export const codeOf = (attempt) =>
  attempt.then(
    () => 'worked',
    (error) => error.code,
  );

/** A user's calls to one vault, or without `vaultId` to their own. */
export function clientOf(service, userId = randomUUID(), vaultId = undefined) {
  const api = createApi({ fetch: service.fetchAs({ userId }) });
  const call = (route, { query, ...input } = {}) => api(route, { ...input, query: { ...query, vaultId } });

  /** A write on top of whatever the vault has now. */
  async function nextWrite(records, { head = sealedUnder(1), usesReserve } = {}) {
    const base = await call(vaultRoutes.pullVault, { query: { since: 1e9 } });
    return {
      writeId: randomUUID(),
      baseRevision: base.revision,
      baseHead: base.head && createHash('sha256').update(base.head, 'base64url').digest('base64url'),
      head: head.toString('base64url'),
      records,
      usesReserve,
    };
  }

  return {
    userId,
    api,
    call,
    nextWrite,
    pull: () => call(vaultRoutes.pullVault),
    write: async (...write) => call(vaultRoutes.writeVault, { body: await nextWrite(...write) }),
    putIndex: (revision, bytes) => call(vaultRoutes.putVaultIndex, { query: { revision }, bytes }),
    getIndex: async () => Buffer.from(await call(vaultRoutes.getVaultIndex)),
  };
}
