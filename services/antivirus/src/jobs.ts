import type { AntivirusContext } from './context.ts';
import { interruptStalledScans } from './scans/scans.ts';

export function addJobs(context: AntivirusContext): void {
  const { every, limiter } = context;

  every('Ending stalled scans', 10_000, () => interruptStalledScans(context));
  every('Sweeping rate limits', 3_600_000, () => limiter.sweep());
}
