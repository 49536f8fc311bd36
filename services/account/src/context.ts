import type { RateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { changesThrough } from './change.ts';
import type { OpaqueServer } from './opaque-server.ts';
import type { Payments } from './plans/settings.ts';
import type { AccountTables } from './tables.ts';

export interface AccountContext extends ServiceContext<AccountTables> {
  opaque: OpaqueServer;
  limiter: RateLimiter;
  payments: Payments;
  /** Every change to an account goes through this, which also announces it. */
  change: ReturnType<typeof changesThrough>;
}
