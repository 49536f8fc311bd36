import type { RateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { Engines } from './engines/open-engines.ts';
import type { AntivirusTables } from './tables.ts';

export interface AntivirusContext extends ServiceContext<AntivirusTables> {
  engines: Engines;
  limiter: RateLimiter;
}
