/** State that outlives the service worker. It is in memory only, hidden from content scripts, and cleared on locking. */

export interface Stored<Key, Value> {
  get(key: Key): Promise<Value | undefined>;
  set(key: Key, value: Value): Promise<void>;
  remove(key: Key): Promise<void>;
  /** Reads and writes with no other update between. `undefined` removes it. Resolves to the value from before. */
  update(key: Key, change: (value: Value | undefined) => Value | undefined): Promise<Value | undefined>;
}

export function storedByKey<Value, Key extends string | number = string>(name: string): Stored<Key, Value> {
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
