/** A device that is signed in unlocks without the second factor, for a fixed time from when it last gave one. */
import type { FactorRow } from '../second-factor/factors.ts';

const REMEMBER_MS = 30 * 24 * 3_600_000;

/**
 * When the device last gave one of these factors, which are oldest first. Adding the first signs out every other device,
 * so a device without a record either added that one, or gave one when it first signed in.
 */
export function lastFactorAt(device: { factor_at: Date | null; created_at: Date }, [first]: FactorRow[]): Date | null {
  if (!first) return null;
  return device.factor_at ?? (device.created_at > first.created_at ? device.created_at : first.created_at);
}

export const isRemembered = (factorAt: Date | null): boolean =>
  factorAt !== null && Date.now() - factorAt.getTime() < REMEMBER_MS;
