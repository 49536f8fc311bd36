import type { createRateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { VaultTables } from './tables.ts';

export interface VaultContext extends ServiceContext<VaultTables> {
  limiter: ReturnType<typeof createRateLimiter>;
  /** What one user's vaults may take together. */
  quotaBytes: number;
}
