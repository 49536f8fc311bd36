/** `document.open()` removes every listener of a window, with no event to say so. These are then added again. */
const listeners: (() => void)[] = [];

/** Listens for as long as the frame lasts, in the capture phase, and so ahead of the page's elements. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const add = () => {
    addEventListener(type, listener, true);
  };
  listeners.push(add);
  add();
}

/** It sees only the root element being replaced, so it costs nothing as the page changes. */
export function keepListening(): void {
  new MutationObserver(() => {
    for (const add of listeners) add();
  }).observe(document, { childList: true });
}
