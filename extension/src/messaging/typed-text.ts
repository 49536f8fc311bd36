/** The lengths of saved password that are looked for in what the user types. Shorter ones turn up by chance. */
export const TYPED_LENGTH = { min: 6, max: 128 } as const;

/** A key in `storage.local`, which a content script reads without waking the service worker. Each unlock removes it. */
export const LOCKED_MARK = 'locked';
