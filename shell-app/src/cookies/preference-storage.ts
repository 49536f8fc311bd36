/** localStorage for what the page can do without. A browser that blocks site data throws on every use of it. */

export function readPreference(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null deletes it. */
export function writePreference(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}

/** Calls back when another tab changes the key, or clears the storage. */
export function onPreferenceChange(key: string, follow: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) follow();
  });
}
