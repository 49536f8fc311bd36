/**
 * Clears the clipboard when a copy's time is up, or the vault locks. Reading the clipboard needs a permission that
 * alarms users, so whatever has been copied since is cleared too. The alarm is the only state.
 */
import { CLEAR_AFTER_SECONDS } from '../../messaging/clipboard.ts';
import { fromPopup } from '../router.ts';
import { onLock } from '../session/index.ts';
import { emptyClipboard } from './empty-clipboard.ts';

const ALARM = 'clear-clipboard';

/** So that the clearing of one copy cannot land on the next. */
const inTurn = (work: () => Promise<void>) => navigator.locks.request(ALARM, work);

/** It repeats until the clearing has worked, in case the worker ends halfway. */
async function clearLater(): Promise<void> {
  const minutes = CLEAR_AFTER_SECONDS / 60;
  await inTurn(() => chrome.alarms.create(ALARM, { delayInMinutes: minutes, periodInMinutes: minutes }));
}

async function clear(): Promise<void> {
  await emptyClipboard();
  await chrome.alarms.clear(ALARM);
}

chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === ALARM) void inTurn(clear);
});

onLock(() => {
  void inTurn(async () => {
    if (await chrome.alarms.get(ALARM)) await clear();
  });
});

export const clipboardCalls = { 'clipboard.clearLater': fromPopup(clearLater) };
