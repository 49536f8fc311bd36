import type { PlanId } from '@holdfast/contracts';
import type { Generated, Kysely, Transaction } from 'kysely';

export interface VpnTables {
  /** The account service's view. */
  'account.securings': { user_id: string; started_at: Date };
  /** Whatever changes a user's devices, connections or traffic locks this row first. */
  accounts: {
    user_id: string;
    sequence: number;
    plan: PlanId;
    closed: boolean;
    /** The month, in UTC, that `used_bytes` belongs to. */
    month: Generated<string>;
    used_bytes: Generated<number>;
    is_alerted: Generated<boolean>;
    alert_sequence: Generated<number>;
  };
  nodes: {
    id: Generated<string>;
    /** Null once it is revoked. */
    token_hash: Buffer | null;
    /** A restore revoked its token. Unlike a node that the operator revoked, it can be given another. */
    needs_token: Generated<boolean>;
    location: string;
    country_code: string;
    ip_address: string;
    port: number;
    dns: string;
    bandwidth: number | null;
    /** Set by its first report, for good, since it is in every device's file. */
    public_key: string | null;
    is_serving: Generated<boolean>;
    latency: number | null;
    reported_at: Date | null;
    created_at: Generated<Date>;
  };
  devices: {
    id: Generated<string>;
    user_id: string;
    node_id: string;
    name: string;
    public_key: string;
    address: string;
    created_at: Generated<Date>;
  };
  /** One that has ended stays only until its node has reported the last of its traffic. */
  connections: {
    id: Generated<string>;
    user_id: string;
    node_id: string;
    device_id: string | null;
    sent: Generated<number>;
    received: Generated<number>;
    connected_at: Date | null;
    handshake_at: Date | null;
    ended_at: Date | null;
  };
}

export type Db = Kysely<VpnTables>;
export type Trx = Transaction<VpnTables>;
