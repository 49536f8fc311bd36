/**
 * Firefox runs an extension's frame in the process of the web page around it, and treats it like a content script. So
 * there the background trusts an overlay with no secret and with no choice that gives or replaces one.
 */
export const overlaysShareProcess = (): boolean => location.protocol === 'moz-extension:';
