import type { PlanId } from '@holdfast/contracts';
import type { RateLimitTables } from '@holdfast/service-kit';
import type { Generated } from 'kysely';

export interface AccountTables extends RateLimitTables {
  users: {
    id: Generated<string>;
    username: string;
    folded_username: string;
    email: string | null;
    name: string | null;
    subscription_plan: PlanId;
    subscription_date: Date | null;
    is_active: Generated<boolean>;
    created_at: Generated<Date>;
  };
  credentials: {
    user_id: string;
    suite: number;
    opaque_record: Buffer;
    password_wrapped_key: Buffer;
    recovery_wrapped_key: Buffer;
    recovery_proof_hash: Buffer;
    keyring_version: number;
    keyring: Buffer;
  };
  devices: {
    id: Generated<string>;
    user_id: string;
    token_hash: Buffer;
    name: string;
    type: string;
    is_active: Generated<boolean>;
    last_login: Generated<Date>;
    created_at: Generated<Date>;
  };
  server_secret: { fingerprint: Buffer };
  transient_logins: {
    id: Generated<string>;
    user_id: string | null;
    state: string;
    receipt: string[];
    expires_at: Date;
  };
}
