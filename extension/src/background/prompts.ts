/** A tab has one prompt at a time. The popup shows it, after unlocking if need be. */
import { HoldfastError } from '@holdfast/contracts';
import { announce } from '../messaging/news.ts';
import type { Prompt, PromptOf, PromptRef } from '../messaging/prompts.ts';
import { locate } from './frames.ts';
import { fromPopup, isOwnPage } from './router.ts';
import { storedByKey, storedByTab } from './stored.ts';

const WINDOW_SIZE = { width: 400, height: 620 };

const prompts = storedByTab<Prompt & PromptRef>('prompt');
const windows = storedByTab<number>('prompt-window');
/**
 * The prompt that a window was opened for. The two end together, even if that is before the window's page has loaded,
 * and so before it can notice.
 */
const promptOfWindow = storedByKey<PromptRef, number>('window-prompt');
const dismissListeners: ((prompt: Prompt) => void)[] = [];

/** The user has closed a prompt without answering, or another has replaced it. */
export function onPromptDismissed(listener: (prompt: Prompt) => void): void {
  dismissListeners.push(listener);
}

function reportDismissed(prompt: Prompt | undefined): void {
  if (prompt) for (const listener of dismissListeners) listener(prompt);
}

async function openWindow(tabId: number): Promise<void> {
  await navigator.locks.request('prompt-window', async () => {
    const known = await windows.get(tabId);
    if (known !== undefined && (await chrome.windows.update(known, { focused: true }).catch(() => undefined))) return;
    const opened = await chrome.windows.create({ url: `/popup.html?tab=${tabId}`, type: 'popup', ...WINDOW_SIZE });
    if (opened?.id !== undefined) await windows.set(tabId, opened.id);
  });
}

/** Opens the toolbar's popup, or the same page in a window where the browser refuses. */
export async function openPopup(tabId: number): Promise<void> {
  const { active, windowId } = await chrome.tabs.get(tabId);
  if (active) await chrome.action.openPopup({ windowId }).catch(() => openWindow(tabId));
  else await openWindow(tabId);
}

/** A warning is tied to no tab, so that its page cannot end it by navigating, closing or raising another prompt. */
const WARNINGS_TAB_ID = -2;
const isWarning = ({ kind }: Prompt) => kind === 'wrong-site';

/** The toolbar's popup closes when it loses the focus, and a `window` does not. `open` is for a popup that has asked. */
export async function showPrompt(prompt: Prompt, where: 'toolbar' | 'window' | 'open' = 'toolbar'): Promise<PromptRef> {
  const ref = { tabId: isWarning(prompt) ? WARNINGS_TAB_ID : prompt.frame.tabId, id: crypto.randomUUID() };
  reportDismissed(await prompts.update(ref.tabId, () => ({ ...prompt, ...ref })));
  announce('prompt');
  if (where === 'toolbar') await openPopup(ref.tabId);
  if (where === 'window') {
    await openWindow(ref.tabId);
    const windowId = await windows.get(ref.tabId);
    if (windowId !== undefined) await promptOfWindow.set(windowId, ref);
  }
  return ref;
}

export async function currentPrompt(tabId: number): Promise<(Prompt & PromptRef) | undefined> {
  const prompt = await prompts.get(tabId);
  return prompt && (isWarning(prompt) || (await locate(prompt.frame))) ? prompt : undefined;
}

const ended = () => new HoldfastError('prompt-ended', 'The page has moved on. Try again from the page.');

/** For the handler of an answer, which ends the prompt once it has succeeded. */
export async function requirePrompt<Kind extends Prompt['kind']>({ tabId, id }: PromptRef, kind: Kind) {
  const prompt = await currentPrompt(tabId);
  if (prompt?.id !== id || prompt.kind !== kind) throw ended();
  return prompt as PromptOf<Kind> & PromptRef;
}

/** Ends the tab's prompt if it is the one that is meant, and then resolves to it. */
export async function endPromptIf(tabId: number, isMeant: (prompt: Prompt & PromptRef) => boolean) {
  const before = await prompts.update(tabId, (prompt) => (prompt && isMeant(prompt) ? undefined : prompt));
  announce('prompt');
  if (!before || !isMeant(before)) return undefined;
  const windowId = await windows.get(tabId);
  if (windowId !== undefined && (await promptOfWindow.get(windowId))?.id === before.id)
    await chrome.windows.remove(windowId).catch(() => undefined);
  return before;
}

/** Resolves to the prompt, unless it had ended already. */
export function endPrompt({ tabId, id }: PromptRef): Promise<Prompt | undefined> {
  return endPromptIf(tabId, (prompt) => prompt.id === id);
}

async function dismiss(ref: PromptRef): Promise<void> {
  reportDismissed(await endPrompt(ref));
}

chrome.windows.onRemoved.addListener((windowId) => {
  void promptOfWindow.update(windowId, () => undefined).then((ref) => ref && dismiss(ref));
});

// A popup gets no chance to say that it is closing, so it holds a port named after its prompt.
chrome.runtime.onConnect.addListener((port) => {
  const [kind, tabId, id = ''] = port.name.split(' ');
  if (kind !== 'prompt' || !port.sender || !isOwnPage(port.sender, 'popup')) return;
  port.onDisconnect.addListener(() => void dismiss({ tabId: Number(tabId), id }));
});

export const promptCalls = {
  'prompt.current': fromPopup(({ tabId }: { tabId: number }) => currentPrompt(tabId)),
  'prompt.dismiss': fromPopup(dismiss),
};
