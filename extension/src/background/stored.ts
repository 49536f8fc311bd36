/**
 * State that outlives the service worker. It is in memory only, hidden from content scripts, and cleared on locking,
 * but for what `outlastsLock`. Signing out clears that too.
 */

export interface Stored<Key, Value> {
  get(key: Key): Promise<Value | undefined>;
  set(key: Key, value: Value): Promise<void>;
  remove(key: Key): Promise<void>;
  /** Reads and writes with no other update between. `undefined` removes it. Resolves to the value from before. */
  update(key: Key, change: (value: Value | undefined) => Value | undefined): Promise<Value | undefined>;
}

const lasting = new Set<string>();

/** All but what outlasts a lock. */
export async function clearForLock(): Promise<void> {
  const keys = Object.keys(await chrome.storage.session.get(null));
  await chrome.storage.session.remove(keys.filter((key) => !lasting.has(key.slice(0, key.indexOf(':')))));
}

export function storedByKey<Value, Key extends string | number = string>(
  name: string,
  { outlastsLock = false } = {},
): Stored<Key, Value> {
  if (outlastsLock) lasting.add(name);
  const nameOf = (key: Key) => `${name}:${key}`;
  const stored: Stored<Key, Value> = {
    get: async (key) => (await chrome.storage.session.get<Record<string, Value>>(nameOf(key)))[nameOf(key)],
    set: (key, value) => chrome.storage.session.set({ [nameOf(key)]: value }),
    remove: (key) => chrome.storage.session.remove(nameOf(key)),
    update: async (key, change) =>
      await navigator.locks.request(nameOf(key), async () => {
        const before = await stored.get(key);
        const after = change(before);
        if (after !== before) await (after === undefined ? stored.remove(key) : stored.set(key, after));
        return before;
      }),
  };
  return stored;
}

/** Each value goes with its tab. Call it at the top level of a module, as it adds a listener. */
export function storedByTab<Value>(name: string): Stored<number, Value> {
  const stored = storedByKey<Value, number>(name);
  chrome.tabs.onRemoved.addListener((tabId) => void stored.remove(tabId));
  return stored;
}
