// Runs in the page, in development only. Each remote has its own copy of React Refresh, which looks for React in the
// hook's `renderers`. Only React's browser extension fills that in, so without this a remote's edits would not show.

/** @typedef {{ renderers: Map<number, unknown>, inject: (renderer: unknown) => number }} Hook */
const { __REACT_DEVTOOLS_GLOBAL_HOOK__: hook } = /** @type {{ __REACT_DEVTOOLS_GLOBAL_HOOK__?: Hook }} */ (globalThis);

if (hook) {
  const { inject } = hook;
  hook.inject = (renderer) => {
    const id = inject.call(hook, renderer);
    hook.renderers.set(id, renderer);
    return id;
  };
}
