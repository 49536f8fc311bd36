/** Tells the extension's own pages to ask the background again. It carries no data, so forging it gains nothing. */
export type Topic = 'session' | 'vault' | 'sync' | 'prompt' | 'notice' | `overlay:${string}`;

export function announce(topic: Topic): void {
  // It rejects when no page is open.
  chrome.runtime.sendMessage({ news: topic }).catch(() => undefined);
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
