import { lazyAction } from '../shared/lazy-action.ts';

/** A `lazyAction` that loads a server's code. The polyfill comes first, since a bundle's shared chunks run in any order. */
export const serverAction: typeof lazyAction = (load) =>
  lazyAction(async () => {
    await import('./reflect-polyfill.ts');
    return load();
  });
