/** A hidden page, which Chromium's service worker opens for a moment to clear the clipboard. */
import { EMPTY_CLIPBOARD } from '../messaging/clipboard.ts';

document.addEventListener('copy', (event) => {
  event.clipboardData?.setData('text/plain', '');
  event.preventDefault();
});

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `navigator.clipboard` needs the focus, which this page cannot have.
  if (message === EMPTY_CLIPBOARD) respond(document.execCommand('copy'));
});
