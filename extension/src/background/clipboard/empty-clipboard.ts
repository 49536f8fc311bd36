import { EMPTY_CLIPBOARD } from '../../messaging/clipboard.ts';

/** Chromium's service worker has no clipboard, so a hidden page does it. */
async function emptyOffscreen(): Promise<void> {
  // An earlier worker may have ended before it could close its page.
  await chrome.offscreen.closeDocument().catch(() => undefined);
  await chrome.offscreen.createDocument({
    url: 'offscreen.html',
    reasons: ['CLIPBOARD'],
    justification: 'Clears a copied password from the clipboard.',
  });
  const isEmptied = await chrome.runtime
    .sendMessage<string, boolean>(EMPTY_CLIPBOARD)
    .finally(() => chrome.offscreen.closeDocument());
  if (!isEmptied) throw new Error('The browser refused to clear the clipboard.');
}

export function emptyClipboard(): Promise<void> {
  return typeof document === 'undefined' ? emptyOffscreen() : navigator.clipboard.writeText('');
}
