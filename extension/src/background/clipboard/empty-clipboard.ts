import { EMPTY_CLIPBOARD } from '../../messaging/clipboard.ts';

/** Chromium's service worker has no clipboard, so a hidden page does it. */
async function emptyOffscreen(): Promise<void> {
  // The page of an earlier clearing may still be open, and about to close itself.
  await chrome.offscreen.closeDocument().catch(() => undefined);
  await chrome.offscreen.createDocument({
    url: 'offscreen.html',
    reasons: ['CLIPBOARD'],
    justification: 'Clears a copied password from the clipboard.',
  });
  const isEmptied = await chrome.runtime.sendMessage<string, boolean>(EMPTY_CLIPBOARD);
  if (!isEmptied) throw new Error('The browser refused to clear the clipboard.');
}

export function emptyClipboard(): Promise<void> {
  return typeof document === 'undefined' ? emptyOffscreen() : navigator.clipboard.writeText('');
}
