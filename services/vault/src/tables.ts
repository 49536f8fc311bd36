import type { RateLimitTables } from '@holdfast/service-kit';
import type { Generated } from 'kysely';

export interface VaultTables extends RateLimitTables {
  vaults: {
    user_id: string;
    revision: Generated<number>;
    head: Buffer | null;
    record_count: Generated<number>;
    byte_count: Generated<number>;
    /** What the records that are as small as a tombstone cost. */
    tombstone_bytes: Generated<number>;
    /** How much of the reserve beyond the quota is in use. */
    overdraft_bytes: Generated<number>;
    report_sequence: Generated<number>;
    /** Until then, no head under this key is taken. */
    frozen_until: Date | null;
    frozen_key_id: number | null;
  };
  findings: { user_id: string; kind: string; item_id: string; stamp: number };
  lookups: { user_id: string; device_id: string; item_id: string | null };
  temporary_passwords: { user_id: string; item_id: string; expires_at: Date };
  records: { user_id: string; id: string; revision: number; hash: Buffer; envelope: Buffer };
  writes: { user_id: string; id: string; revision: number; head_hash: Buffer; created_at: Generated<Date> };
}
