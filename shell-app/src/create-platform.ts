import { planAllows } from '@holdfast/contracts';
import type { Platform, Watched } from '@holdfast/platform';
import type { Atom } from 'jotai';
import { copy } from './clipboard.ts';
import { searchAtom, store, syncStatusAtom, type UnlockedSession } from './session/state.ts';
import { toast } from './toasts/toast.ts';

function watched<Value>(atom: Atom<Value>): Watched<Value> {
  return { get: () => store.get(atom), subscribe: (onChange) => store.sub(atom, onChange) };
}

/** Each operation is named, so that a remote gets these and not the worker itself. */
export function createPlatform({ user, worker }: UnlockedSession): Platform {
  const { items } = worker;
  return {
    user,
    can: (feature) => planAllows(user.subscriptionPlan, feature),
    vault: {
      list: (...args) => items.list(...args),
      indexOf: (...args) => items.indexOf(...args),
      details: (id) => items.details(id),
      open: (id) => items.open(id),
      readPassword: (id) => items.readPassword(id),
      history: (id) => items.history(id),
      add: (item) => items.add(item),
      edit: (...args) => items.edit(...args),
      trash: (id) => items.trash(id),
      restore: (id) => items.restore(id),
      purge: (id) => items.purge(id),
    },
    ratePassword: (...args) => worker.ratePassword(...args),
    syncStatus: watched(syncStatusAtom),
    sync: () => worker.sync('pull'),
    search: {
      ...watched(searchAtom),
      set(text) {
        store.set(searchAtom, text);
      },
    },
    toast,
    copy,
  };
}
