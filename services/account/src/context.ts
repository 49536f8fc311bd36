import type { RateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { OpaqueServer } from './credentials/opaque-server.ts';
import type { Payments } from './settings.ts';
import type { AccountTables } from './tables.ts';
import type { createChangeRunner } from './users/change.ts';

export interface AccountContext extends ServiceContext<AccountTables> {
  opaque: OpaqueServer;
  limiter: RateLimiter;
  payments: Payments;
  /** Every change to an account goes through this, which also emits `account.changed`. */
  change: ReturnType<typeof createChangeRunner>;
}
