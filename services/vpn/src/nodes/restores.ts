import { type Kysely, sql } from 'kysely';

/**
 * Runs in a restore's own transaction, since any token in the dump may have been revoked after it. A node keeps its
 * key, devices and connections for when it is given a new token. Resolves to the nodes that now need one.
 */
export async function revokeNodeTokens(trx: Kysely<unknown>): Promise<{ id: string; location: string }[]> {
  const { rows } = await sql<{ id: string; location: string }>`
    update vpn.nodes set token_hash = null, needs_token = true
    where token_hash is not null or needs_token returning id, location`.execute(trx);
  return rows;
}
