type Operations<Names extends PropertyKey> = Record<Names, (...args: never[]) => Promise<unknown>>;

/** Calls `load` when its result is first wanted, and again only after a failure. */
export function once<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** Stands for operations whose code is fetched when one is first called. */
export function onDemand<Loaded extends Operations<keyof Loaded>>(load: () => Promise<Loaded>): Loaded {
  const loaded = once(load);
  return new Proxy({} as Loaded, {
    get:
      (_, name) =>
      async (...args: never[]) =>
        (await loaded())[name as keyof Loaded](...args),
  });
}
