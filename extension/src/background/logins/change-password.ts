import { changePasswordUrlFor } from '../site-lists/index.ts';

/** Opens the page for a login's saved address in a new tab, and brings it to the front. */
export async function openChangePasswordPage(address: URL): Promise<void> {
  const { windowId } = await chrome.tabs.create({ url: await changePasswordUrlFor(address) });
  await chrome.windows.update(windowId, { focused: true });
}
