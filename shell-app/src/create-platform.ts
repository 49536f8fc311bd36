import { createApi, planAllows } from '@holdfast/contracts';
import type { Platform, Watched } from '@holdfast/platform';
import type { Atom } from 'jotai';
import { copy } from './clipboard.ts';
import { searchAtom, store, syncStatusAtom, type UnlockedSession } from './session/state.ts';
import { offerUndo, toast } from './toasts/toast.ts';

const READS = [
  'list',
  'ids',
  'indexOf',
  'summaries',
  'tags',
  'lookUp',
  'details',
  'readSecret',
  'readPassword',
  'oneTimeCode',
  'open',
  'history',
] as const;
const WRITES = ['add', 'edit', 'update', 'revert', 'tag', 'trash', 'restore', 'purge'] as const;
const HEALTH = ['overview', 'list', 'setMaxAge', 'setConsent', 'checkNow'] as const;

function watched<Value>(atom: Atom<Value>): Watched<Value> {
  return { get: () => store.get(atom), subscribe: (onChange) => store.sub(atom, onChange) };
}

/** A remote gets the operations that are named, and not the worker's proxy, through which it could reach further. */
function lend<Name extends string, Operations extends Record<Name, (...args: never[]) => unknown>>(
  operations: Operations,
  names: readonly Name[],
): Pick<Operations, Name> {
  const lent = names.map((name) => [name, (...args: never[]) => operations[name](...args)]);
  return Object.fromEntries(lent) as Pick<Operations, Name>;
}

export function createPlatform({ user, worker }: UnlockedSession): Platform {
  return {
    user,
    can: (feature) => planAllows(user.subscriptionPlan, feature),
    api: createApi({ userId: user.id }),
    vault: lend(worker.items, [...READS, ...WRITES]),
    health: lend(worker.health, HEALTH),
    ...lend(worker, ['ratePassword', 'generatePassphrase']),
    syncStatus: watched(syncStatusAtom),
    sync: () => worker.sync('pull'),
    search: {
      ...watched(searchAtom),
      set(text) {
        store.set(searchAtom, text);
      },
    },
    toast,
    offerUndo,
    copy,
  };
}
