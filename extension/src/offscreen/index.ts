/** A hidden page, which Chromium's service worker opens to clear the clipboard. */
import { EMPTY_CLIPBOARD } from '../messaging/clipboard.ts';

// Chromium reports a copy before it has made it, and drops it if the page closes in between. Nothing says when it is made.
const STAY_OPEN_MS = 60_000;
setTimeout(() => {
  window.close();
}, STAY_OPEN_MS);

document.addEventListener('copy', (event) => {
  event.clipboardData?.setData('text/plain', '');
  event.preventDefault();
});

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `navigator.clipboard` needs the focus, which this page cannot have.
  if (message === EMPTY_CLIPBOARD) respond(document.execCommand('copy'));
});
