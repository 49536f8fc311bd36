/** What this frame's content script has registered it under. Every call from an overlay carries it. */
export const ticket = location.hash.slice(1);
