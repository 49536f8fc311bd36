/** Does a command's work, and may give an exit code. */
type Handler<Args extends unknown[]> = (...args: Args) => Promise<number | undefined> | Promise<void> | void;

/** An action whose code is loaded only when it runs, so that a scan or a backup never pays for loading a server. */
export function lazyAction<Args extends unknown[]>(load: () => Promise<Handler<Args>>) {
  return async (...args: Args): Promise<void> => {
    const handler = await load();
    // Always set, because PGlite sets an exit code of its own when it shuts down.
    process.exitCode = (await handler(...args)) ?? 0;
  };
}
