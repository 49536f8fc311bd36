import type { Bytes } from '@holdfast/crypto';
import type { CachedRecord } from '../records/sealing.ts';
import type { Finding } from '../sync/findings.ts';

export interface QueuedSave {
  position: number;
  writeId: string;
  envelope: string;
}

export interface StoreState {
  /** This device's name in the head's counters. */
  writer: string;
  /** The last checked head. `serverHash` names the server's head, which the next write builds on. */
  head: { revision: number; envelope: string; serverHash: string | null } | null;
  /** When the whole of the server's copy was last fetched and checked, in milliseconds. */
  checkedAt: number;
  /** The cache is the segments numbered from `firstSegment` up to, but not including, `nextSegment`. */
  firstSegment: number;
  nextSegment: number;
  /** What was found and put right, kept until the user has read it. */
  notices: Finding[];
  /** The server's copy failed its last check, so the cache may be the only good one. */
  serverInDoubt: boolean;
  /** Rises with every write, so that other tabs can tell when to read again. */
  stamp: number;
}

export type Segment = readonly CachedRecord[] | { records: readonly CachedRecord[]; digest: Bytes };

export interface StoreUpdate {
  state: StoreState;
  segments?: readonly (readonly [index: number, segment: Segment])[];
  enqueue?: readonly QueuedSave[];
  dequeue?: readonly number[];
}

/**
 * One vault's ciphertext on one device, shared by its tabs. Records are appended in segments, where a later copy
 * overrides an earlier one: IndexedDB reads a few large values far faster than many small ones.
 */
export interface VaultStore {
  readState(): Promise<StoreState | undefined>;
  /** From `first` on, in order. */
  readSegments(first: number): Promise<Segment[]>;
  /** In order of position. */
  readQueue(): Promise<QueuedSave[]>;
  /** All or nothing, and on disk when it resolves. Also deletes the segments before `state.firstSegment`. */
  write(update: StoreUpdate): Promise<void>;
  /** Sealed notes that a device keeps for itself, and can do without. */
  readNote(name: string): Promise<string | undefined>;
  writeNote(name: string, envelope: string): Promise<void>;
  /** Runs `work` while nothing else that shares this store holds the same lock. */
  exclusively<Result>(lock: 'state' | 'sync' | 'health', work: () => Promise<Result>): Promise<Result>;
}

/** For signing out, straight after a check of the whole vault: until then the cache may be the only good copy. */
export function forgetCache(store: VaultStore): Promise<void> {
  return store.exclusively('sync', () =>
    store.exclusively('state', async () => {
      const state = await store.readState();
      if (!state || state.serverInDoubt || (await store.readQueue()).length > 0) return;
      // The head stays, so that a rollback is still noticed at the next sign-in.
      await store.write({ state: { ...state, firstSegment: state.nextSegment, stamp: state.stamp + 1 } });
    }),
  );
}
