/** A tab shows one notice at a time, in a card in its top frame and in the popup. It lasts through navigations. */
import type { CommandMessage } from '../../messaging/commands.ts';
import { announce } from '../../messaging/news.ts';
import type { Notice } from '../../messaging/notices.ts';
import { onLock } from '../session/index.ts';
import { storedByKey } from '../stored.ts';
import { enqueue, type Queue, type QueuedNotice, withoutTab } from './queue.ts';

/** Long enough for a second factor that comes by email. */
export const LIFETIME_MS = 5 * 60_000;
const EXPIRY_ALARM = 'notices';

const stored = storedByKey<Queue, 'queue'>('notices', { outlastsLock: true });
const endListeners: ((ended: QueuedNotice) => Promise<unknown>)[] = [];

/** It was answered, dismissed or replaced, or has expired. */
export function onNoticeEnded(listener: (ended: QueuedNotice) => Promise<unknown>): void {
  endListeners.push(listener);
}

const orNone = (queue?: Queue) => (queue?.length ? queue : undefined);

const unexpired = (queue: Queue = []) => queue.filter(({ expiresAt }) => expiresAt > Date.now());

export const waitingNotices = async (): Promise<Queue> => unexpired(await stored.get('queue'));

export async function currentNotice(tabId: number): Promise<QueuedNotice | undefined> {
  return (await waitingNotices()).find((queued) => queued.tabId === tabId);
}

/** The badge leads to the popup where a page has removed the card. It does not wait for the page, which may be busy. */
function present(tabId: number, isShown: boolean): void {
  const message: CommandMessage = { command: 'notice.toggle', input: { isShown } };
  void Promise.allSettled([
    chrome.tabs.sendMessage(tabId, message, { frameId: 0 }),
    // Only null gives the tab the common badge again.
    chrome.action.setBadgeText({ tabId, text: (isShown ? '1' : null) as string }),
  ]);
}

export async function changeNotices(change: (queue: Queue) => Queue): Promise<void> {
  let after: Queue = [];
  const before = (await stored.update('queue', (queue) => orNone((after = change(unexpired(queue)))))) ?? [];
  const changed = [...before, ...after].filter((queued) => before.includes(queued) !== after.includes(queued));
  const isWaiting = (tabId: number) => after.some((queued) => queued.tabId === tabId);
  for (const tabId of new Set(changed.map((queued) => queued.tabId))) present(tabId, isWaiting(tabId));
  if (changed.length > 0) announce('notice');
  if (after.length > 0)
    await chrome.alarms.create(EXPIRY_ALARM, { when: Math.min(...after.map(({ expiresAt }) => expiresAt)) });
  const ended = before.filter(({ id }) => !after.some((queued) => queued.id === id));
  await Promise.all(ended.flatMap((queued) => endListeners.map((listener) => listener(queued))));
}

async function leaveTab(closedId: number): Promise<void> {
  if (!(await waitingNotices()).some(({ tabId }) => tabId === closedId)) return;
  const active = (await chrome.tabs.query({ active: true, windowType: 'normal' })).filter(({ id }) => id !== closedId);
  const [heir] = active.sort((a, b) => b.lastAccessed - a.lastAccessed);
  await changeNotices((queue) => withoutTab(queue, closedId, heir?.id));
}

interface NoticeOptions extends Partial<Pick<QueuedNotice, 'id' | 'key' | 'outlivesTab'>> {
  lifetimeMs?: number;
  /** It goes ahead of those that wait. */
  isUrgent?: boolean;
}

/** A page can tell that a card has appeared, though not what it says. Without a `key`, it replaces one of its kind. */
export async function showNotice(tabId: number, notice: Notice, options: NoticeOptions = {}): Promise<void> {
  const { id = crypto.randomUUID(), key = notice.kind, lifetimeMs = LIFETIME_MS, outlivesTab, isUrgent } = options;
  const added = { id, tabId, notice, key, outlivesTab, expiresAt: Date.now() + lifetimeMs };
  await changeNotices((queue) => enqueue(queue, added, isUrgent));
  await chrome.tabs.get(tabId).catch(() => leaveTab(tabId));
}

export const endExpiredNotices = (): Promise<void> => changeNotices((queue) => queue);

export const endNotice = (id: string): Promise<void> =>
  changeNotices((queue) => queue.filter((queued) => queued.id !== id));

async function followNavigation({ tabId, frameId }: { tabId: number; frameId: number }): Promise<void> {
  if (frameId === 0 && (await currentNotice(tabId))) present(tabId, true);
}

// A new page may have no content script yet when it commits, and one from the back-forward cache does not load.
chrome.webNavigation.onCommitted.addListener((details) => void followNavigation(details));
chrome.webNavigation.onDOMContentLoaded.addListener((details) => void followNavigation(details));
chrome.tabs.onRemoved.addListener((tabId) => void leaveTab(tabId));
chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === EXPIRY_ALARM) void endExpiredNotices();
});

/** Only offers to save stay. The others speak of the vault, and go without counting as dismissed. */
async function afterLock(): Promise<void> {
  await stored.update('queue', (queue) => orNone(queue?.filter(({ notice }) => notice.kind === 'save')));
  announce('notice');
  // Signing out has emptied the queue, so only the badges say which tabs had a notice.
  for (const { id } of await chrome.tabs.query({})) {
    if (id === undefined || (await chrome.action.getBadgeText({ tabId: id }).catch(() => '')) !== '1') continue;
    // The card's ticket has gone, so a notice that stays needs a new card.
    present(id, false);
    if (await currentNotice(id)) present(id, true);
  }
}

onLock(() => void afterLock());
