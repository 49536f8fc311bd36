/** Above any typist's speed, with room for the keys that queue while the service worker wakes. */
const PER_SECOND = 20;
const BURST = 300;

/**
 * Only a page that has taken over its content script can reach the limit. It is kept in memory, since the service
 * worker ends only after a pause in which the allowance would have filled again.
 */
export function createRateLimit(now = () => performance.now()): (tabId: number) => boolean {
  /** When each tab's allowance will be full. */
  const fullAt = new Map<number, number>();
  return (tabId) => {
    const time = now();
    for (const [id, at] of fullAt) if (at <= time) fullAt.delete(id);
    const next = (fullAt.get(tabId) ?? time) + 1000 / PER_SECOND;
    if (next - time > (BURST * 1000) / PER_SECOND) return false;
    fullAt.set(tabId, next);
    return true;
  };
}
