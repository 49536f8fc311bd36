/** Does a command's work. A number that it returns or resolves to is the exit code. */
type Handler<Args extends unknown[]> = (...args: Args) => unknown;

/** An action whose code is loaded only when it runs, so that a scan or a backup never pays for loading a server. */
export function lazyAction<Args extends unknown[]>(load: () => Promise<Handler<Args>>) {
  return async (...args: Args): Promise<void> => {
    const handler = await load();
    const result = await handler(...args);
    // Always set, because PGlite sets an exit code of its own when it shuts down.
    process.exitCode = typeof result === 'number' ? result : 0;
  };
}
