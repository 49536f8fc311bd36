import type { RateLimitRule } from '@holdfast/service-kit';

/** A known device has a rate limit of its own, so a stranger's guesses cannot lock it out. */
export function rateLimitsFor(
  what: string,
  folded: string,
  address: string,
  deviceId: string | undefined,
): RateLimitRule[] {
  if (deviceId) return [{ name: `${what} device ${deviceId}`, max: 10, minutes: 15 }];
  return [
    { name: `${what} address ${address}`, max: 100, minutes: 15 },
    { name: `${what} account ${folded}`, max: 10, minutes: 15 },
  ];
}
