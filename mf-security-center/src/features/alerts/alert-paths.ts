import type { Alert } from '@holdfast/platform';

const HEALTH_FILTERS = new Map([
  ['compromised_password', 'exposed'],
  ['breached_site', 'breached'],
  ['weak_password', 'weak'],
  ['reused_password', 'reused'],
  ['old_password', 'old'],
]);

/** Where to deal with an alert that is not about one vault item. */
export function reviewPath({ type, count, path }: Alert): string | undefined {
  return count > 1 && HEALTH_FILTERS.has(type) ? `/health?filter=${HEALTH_FILTERS.get(type)}` : (path ?? undefined);
}

/** The guided change, or on a plan without it the item, from which its site and password are still at hand. */
export const changePath = (itemId: string, hasHealth: boolean): string =>
  hasHealth ? `/health?fix=${itemId}` : `/vault?view=${itemId}`;
