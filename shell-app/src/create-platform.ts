import { createApi, planAllows } from '@holdfast/contracts';
import type { Platform, Watched } from '@holdfast/platform';
import type { Atom } from 'jotai';
import { proofRequestAtom } from './account/proof-host.tsx';
import { copy } from './clipboard/copy.ts';
import { limitTeamCalls } from './remotes/limit-team-calls.ts';
import { attachmentsIn } from './session/attachments.ts';
import { backUpFolder } from './session/back-up-folder.ts';
import { thisDevice } from './session/device.ts';
import { draftOpener } from './drafts/open-draft.ts';
import { exportRequestAtom } from './export/export-button.tsx';
import { searchAtom, platformStatusAtom, store, type UnlockedSession } from './session/state.ts';
import { offerUndo, toast } from './toasts/toast.ts';

const READS = [
  'list',
  'ids',
  'indexOf',
  'summaries',
  'tags',
  'types',
  'tagIds',
  'lookUp',
  'details',
  'readSecret',
  'readPassword',
  'oneTimeCode',
  'open',
  'history',
] as const;
const WRITES = [
  'add',
  'edit',
  'update',
  'revert',
  'tag',
  'trash',
  'restore',
  'purge',
  'merge',
  'unmerge',
  'restoreFields',
  'settleConflict',
] as const;
const ITEMS = [...READS, ...WRITES];
const ALL_ITEMS = [...ITEMS, 'vaults', 'vaultsOf', 'locate', 'copy', 'move'] as const;
const HEALTH = [
  'overview',
  'list',
  'explain',
  'readChange',
  'proposePassword',
  'confirmChange',
  'undoChange',
  'setMaxAge',
  'setConsent',
  'checkNow',
  'ratingProgress',
  'rateUnrated',
  'loadCatalogue',
] as const;
const EXPOSURE = [
  'addresses',
  'loginsFor',
  'loginsWithPassword',
  'reportLogin',
  'loadDirectory',
  'siteAdvice',
] as const;

const SHARED_VAULTS = [
  'refresh',
  'list',
  'offers',
  'accept',
  'decline',
  'create',
  'rename',
  'setMember',
  'removeMember',
  'toChange',
  'handOver',
  'takeOver',
  'leave',
  'delete',
] as const;

const BACKUPS = ['headers', 'browse', 'restore', 'work', 'cancel', 'previewVault', 'restoreVault'] as const;

const IMPORTS = ['read', 'agreeTo', 'rows', 'discard', 'start', 'progress', 'cancel', 'last', 'undo'] as const;

const EMERGENCY = [
  'list',
  'name',
  'remove',
  'approve',
  'refuse',
  'request',
  'withdraw',
  'stepDown',
  'open',
  'close',
  'items',
  'files',
  'readFile',
  'details',
  'readSecret',
  'oneTimeCode',
] as const;

const PEOPLE = [
  'list',
  'invitations',
  'invite',
  'withdraw',
  'confirm',
  'openLink',
  'accept',
  'rename',
  'remove',
] as const;

function watched<Value>(atom: Atom<Value>): Watched<Value> {
  return { get: () => store.get(atom), subscribe: (onChange) => store.sub(atom, onChange) };
}

/** A remote gets the operations that are named, and not the worker's proxy, through which it could reach further. */
function pickOperations<Name extends string, Operations extends Record<Name, (...args: never[]) => unknown>>(
  operations: Operations,
  names: readonly Name[],
): Pick<Operations, Name> {
  const picked = names.map((name) => [name, (...args: never[]) => operations[name](...args)]);
  return Object.fromEntries(picked) as Pick<Operations, Name>;
}

export function createPlatform({ user, worker }: UnlockedSession): Platform {
  return {
    user,
    can: (feature) => planAllows(user.subscriptionPlan, feature),
    api: limitTeamCalls(createApi({ userId: user.id })),
    vault: pickOperations(worker.items, ITEMS),
    items: pickOperations(worker.allItems, ALL_ITEMS),
    vaultIds: () => worker.vaultIds(),
    vaultById(vaultId) {
      const calls = ITEMS.map((name) => [name, (...args: unknown[]) => worker.callItems(vaultId, name, args)]);
      return Object.fromEntries(calls) as Platform['vault'];
    },
    sharedVaults: pickOperations(worker.sharedVaults, SHARED_VAULTS),
    health: pickOperations(worker.health, HEALTH),
    exposure: pickOperations(worker.exposure, EXPOSURE),
    attachments: attachmentsIn(worker),
    backups: {
      ...pickOperations(worker.backups, BACKUPS),
      knownFolders: (name) => worker.backups.knownFolders(name, thisDevice()),
      backUp: (folder, mark) => backUpFolder({ user, worker }, folder, mark),
    },
    imports: pickOperations(worker.imports, IMPORTS),
    emergency: pickOperations(worker.emergency, EMERGENCY),
    people: pickOperations(worker.people, PEOPLE),
    openDraft: draftOpener(worker),
    links: {
      send: (draft) => worker.links.send(location.origin, draft),
      list: () => worker.links.list(location.origin),
      revoke: (id) => worker.links.revoke(id),
    },
    openExport() {
      store.set(exportRequestAtom, {});
    },
    openGrantExport(grantId) {
      store.set(exportRequestAtom, { grantId });
    },
    askForProof(request) {
      store.set(proofRequestAtom, request);
    },
    ...pickOperations(worker, ['ratePassword', 'generatePassphrase']),
    syncStatus: watched(platformStatusAtom),
    sync: () => worker.syncAll('pull'),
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
