import type { Generated } from 'kysely';

export interface VaultTables {
  vaults: {
    user_id: string;
    revision: Generated<number>;
    head: Buffer | null;
    record_count: Generated<number>;
    byte_count: Generated<number>;
  };
  records: { user_id: string; id: string; revision: number; hash: Buffer; envelope: Buffer };
  writes: { user_id: string; id: string; revision: number; head_hash: Buffer; created_at: Generated<Date> };
}
