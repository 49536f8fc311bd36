const CLEAR_AFTER_MS = 30_000;
// Someone who comes back to this page may be about to paste what they copied elsewhere.
const AFTER_RETURN_MS = 15_000;

let pending: AbortController | undefined;

/** Safari allows a copy only within the click, so text that is still on its way is handed over as a promise. */
async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string' || typeof ClipboardItem === 'undefined')
    return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  await Promise.all([navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]), blob]);
}

// The timer outlives a lock, so it holds this and not the text.
async function fingerprint(text: string): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))).join();
}

/** Reading is never asked for. Without leave to read, something copied since in another program is cleared too. */
async function clear(copied: string): Promise<void> {
  const permission = await navigator.permissions
    .query({ name: 'clipboard-read' as PermissionName })
    .catch(() => undefined);
  if (permission?.state === 'granted' && (await fingerprint(await navigator.clipboard.readText())) !== copied) return;
  await navigator.clipboard.writeText('');
}

function clearLater(copied: string): void {
  pending?.abort();
  const controller = (pending = new AbortController());
  const { signal } = controller;
  const finish = () => {
    controller.abort();
  };
  const attempt = () => {
    if (!signal.aborted) clear(copied).then(finish, () => undefined);
  };
  for (const type of ['copy', 'cut']) addEventListener(type, finish, { signal });
  setTimeout(() => {
    // Browsers let only a focused page write.
    addEventListener('focus', () => setTimeout(attempt, AFTER_RETURN_MS), { signal });
    attempt();
  }, CLEAR_AFTER_MS);
}

export async function copy(text: string | Promise<string>): Promise<void> {
  await write(text);
  clearLater(await fingerprint(await text));
}
