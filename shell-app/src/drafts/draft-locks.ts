/** A tab holds a Web Lock on the draft that it edits. The browser frees it when the tab closes or crashes. */

/** Time for a page that is being reloaded to let go. */
const WAIT_MS = 500;

const lockName = (id: string) => `holdfast-draft-${id}`;

/** Holds the draft until `release` aborts. False if another tab has it. */
export function holdDraft(id: string, release: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = () =>
      new Promise((letGo) => {
        resolve(true);
        if (release.aborted) letGo(undefined);
        else release.addEventListener('abort', letGo);
      });
    const giveUp = new AbortController();
    // A lock that is free is waited for, however slow the browser is.
    setTimeout(() => {
      void heldDrafts().then((isHeld) => {
        if (isHeld(id)) giveUp.abort();
      });
    }, WAIT_MS);
    navigator.locks.request(lockName(id), { signal: giveUp.signal }, hold).catch(() => {
      resolve(false);
    });
  });
}

/** Runs `work` unless an editor has the draft open. */
export async function unlessHeld(id: string, work: () => Promise<void>): Promise<void> {
  await navigator.locks.request(lockName(id), { ifAvailable: true }, (lock) => lock && work());
}

export async function heldDrafts(): Promise<(id: string) => boolean> {
  const { held = [] } = await navigator.locks.query();
  return (id) => held.some(({ name }) => name === lockName(id));
}
