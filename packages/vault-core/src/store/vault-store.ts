import type { Bytes } from '@holdfast/crypto';
import type { Finding } from '../sync/findings.ts';
import type { Segment } from './segments.ts';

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
  /** The key of the part of the index that covers the cache from its start. Release 0.1 had no index. */
  firstIndexPart?: number;
  /** How many writes have added segments since the cache last held only current records. */
  appends?: number;
  /** What was found and put right, kept until the user has read it. */
  notices: Finding[];
  /** The server's copy failed its last check, so the cache may be the only good one. */
  serverInDoubt: boolean;
  /** Rises with every write, so that other tabs can tell when to read again. */
  stamp: number;
}

/** The sealed index of the segments that follow the part before it, up to and including `lastSegment`, its key. */
export interface StoredIndexPart {
  lastSegment: number;
  envelope: Bytes;
}

export interface StoreUpdate {
  state: StoreState;
  segments?: readonly (readonly [number: number, segment: Segment])[];
  indexPart?: StoredIndexPart;
  enqueue?: readonly QueuedSave[];
  dequeue?: readonly number[];
}

/** The lowest key of an index part that is still in use. */
export const firstIndexKey = ({ firstSegment, firstIndexPart = 0 }: StoreState): number =>
  Math.max(firstSegment, firstIndexPart);

/**
 * One vault's ciphertext on one device, shared by its tabs. Records are appended in segments and their index in parts.
 * In both, a later copy overrides an earlier one.
 */
export interface VaultStore {
  readState(): Promise<StoreState | undefined>;
  readSegments(numbers: readonly number[]): Promise<(Segment | undefined)[]>;
  /** From the key `first` on, in order. */
  readIndex(first: number): Promise<StoredIndexPart[]>;
  /** In order of position. */
  readQueue(): Promise<QueuedSave[]>;
  /** All or nothing, and on disk when it resolves. Also deletes the segments and index parts that `state` has left behind. */
  write(update: StoreUpdate): Promise<void>;
  /** Sealed notes that a device keeps for itself, and never sends. */
  readNote(name: string): Promise<string | undefined>;
  writeNote(name: string, envelope: string): Promise<void>;
  deleteNote(name: string): Promise<void>;
  noteNames(): Promise<string[]>;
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
