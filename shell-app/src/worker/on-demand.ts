type Operations<Names extends PropertyKey> = Record<Names, (...args: never[]) => Promise<unknown>>;

/** Stands for operations whose code is fetched when one is first called. A failed fetch is tried again. */
export function onDemand<Loaded extends Operations<keyof Loaded>>(load: () => Promise<Loaded>): Loaded {
  let loading: Promise<Loaded> | undefined;
  return new Proxy({} as Loaded, {
    get:
      (_, name) =>
      async (...args: never[]) => {
        loading ??= load().catch((error: unknown) => {
          loading = undefined;
          throw error;
        });
        return (await loading)[name as keyof Loaded](...args);
      },
  });
}
