import type { RateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { OpaqueServer } from './opaque-server.ts';
import type { AccountTables } from './tables.ts';

export interface AccountContext extends ServiceContext<AccountTables> {
  opaque: OpaqueServer;
  limiter: RateLimiter;
}
