import { overlaysShareProcess } from './browser.ts';

/** Tells the extension's own pages to ask the background again. It carries no data, so forging it gains nothing. */
export type Topic = 'session' | 'vault' | 'sync' | 'prompt' | 'notice' | `overlay:${string}`;

const isForOverlays = (topic: Topic) => topic === 'session' || topic === 'notice' || topic.startsWith('overlay:');

/** Firefox keeps `runtime.sendMessage` from an extension's frames in web pages, so each is sent its own message. */
async function tellOverlays(topic: Topic, onlyTabId?: number): Promise<void> {
  const tabs = onlyTabId === undefined ? await chrome.tabs.query({ discarded: false }) : [{ id: onlyTabId }];
  await Promise.allSettled(
    tabs.map(async ({ id: tabId = chrome.tabs.TAB_ID_NONE }) => {
      const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
      const overlays = frames.filter(({ frameId, url }) => frameId !== 0 && url.startsWith(`${location.origin}/`));
      await Promise.all(
        overlays.map(({ documentId }) => chrome.tabs.sendMessage(tabId, { news: topic }, { documentId })),
      );
    }),
  );
}

/** `tabId` spares a search of every tab, for news that concerns one tab's overlay. */
export function announce(topic: Topic, tabId?: number): void {
  // It rejects when no page is open.
  chrome.runtime.sendMessage({ news: topic }).catch(() => undefined);
  if (isForOverlays(topic) && overlaysShareProcess()) void tellOverlays(topic, tabId);
}

/** Returns the function that stops listening. */
export function onNews(topic: Topic, listener: () => void): () => void {
  const filter = (message: { news?: unknown } | null) => {
    if (message?.news === topic) listener();
  };
  chrome.runtime.onMessage.addListener(filter);
  return () => {
    chrome.runtime.onMessage.removeListener(filter);
  };
}
