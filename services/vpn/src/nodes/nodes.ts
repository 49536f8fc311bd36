import { createHash, randomBytes } from 'node:crypto';
import { VPN, type VpnNode } from '@holdfast/contracts';
import { inSeconds } from '@holdfast/service-kit';
import { sql } from 'kysely';

/** A token is 32 random bytes, so a plain hash cannot be guessed from. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest();

export const newToken = () => randomBytes(32).toString('base64url');

export const NODE_STATE = sql<VpnNode['state']>`case
  when nodes.needs_token then 'needs-token'
  when nodes.token_hash is null then 'revoked'
  when nodes.reported_at is null then 'new'
  when nodes.is_serving and nodes.reported_at > ${inSeconds(-VPN.liveSeconds)} then 'live'
  else 'offline' end`;
