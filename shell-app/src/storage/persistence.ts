/** A browser may delete a site's data unless it has agreed to keep it. Safari does so after seven days without a visit. */

/** Some browsers, and private windows, have no `navigator.storage`. */
const storage = () => navigator.storage as Partial<StorageManager> | undefined;

/** Unsent saves live in this site's storage. */
export function requestPersistentStorage(): void {
  storage()
    ?.persist?.()
    .catch(() => undefined);
}

export async function isStoragePersistent(): Promise<boolean> {
  return (
    (await storage()
      ?.persisted?.()
      .catch(() => false)) ?? false
  );
}
