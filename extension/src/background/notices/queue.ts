import type { Notice } from '../../messaging/notices.ts';

/** For each tab. Past it, the oldest gives way. */
const MAX_WAITING = 5;

export interface QueuedNotice {
  id: string;
  tabId: number;
  notice: Notice;
  /** A later notice of the tab with the same key takes this one's place. */
  key: string;
  expiresAt: number;
  /** It moves to another tab when its own closes. */
  outlivesTab?: boolean;
  /** The popup was opened to answer it. */
  isInPopup?: boolean;
}

/** The notices of all tabs, in the order in which each tab shows them. */
export type Queue = readonly QueuedNotice[];

export function enqueue(queue: Queue, added: QueuedNotice, isUrgent = false): Queue {
  const own = queue.filter(({ tabId }) => tabId === added.tabId);
  const replaced = own.find(({ key }) => key === added.key);
  if (replaced && !isUrgent) return queue.with(queue.indexOf(replaced), added);
  const dropped = replaced ?? (own.length >= MAX_WAITING ? own[0] : undefined);
  const others = queue.filter((queued) => queued !== dropped);
  return isUrgent ? [added, ...others] : [...others, added];
}

/** After a tab has closed. `heirId` is the tab that the user is in now. */
export function withoutTab(queue: Queue, closedId: number, heirId: number | undefined): Queue {
  return queue.flatMap((queued) => {
    if (queued.tabId !== closedId) return [queued];
    return queued.outlivesTab && heirId !== undefined ? [{ ...queued, tabId: heirId }] : [];
  });
}
